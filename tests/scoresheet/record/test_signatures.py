import pytest
import rfc8785
from nacl.signing import SigningKey

from scoresheet.record.signatures import Signer, command_is_signed, event_is_signed

SEED = bytes([7]) * 32
SIGNER, OTHER = Signer(SEED), Signer(bytes([8]) * 32)
HEAD = "ab" * 32
COMMAND = {"type": "move", "move": "e2e4", "expect": 4}
SIG = SIGNER.sign_event(HEAD)


def test_a_command_is_signed_as_the_format_says():
    message = rfc8785.dumps({"match": "m", "head": HEAD, "command": COMMAND})
    sig = SigningKey(SEED).sign(b"scoresheet/command/1" + message).signature.hex()

    assert SIGNER.sign_command("m", HEAD, COMMAND) == sig
    assert command_is_signed(SIGNER.public_key, "m", HEAD, COMMAND, sig)


def test_a_signed_command_holds_for_one_key_match_head_and_body():
    key, sig = SIGNER.public_key, SIGNER.sign_command("m", HEAD, COMMAND)

    assert not command_is_signed(OTHER.public_key, "m", HEAD, COMMAND, sig)
    assert not command_is_signed(key, "n", HEAD, COMMAND, sig)
    assert not command_is_signed(key, "m", "cd" * 32, COMMAND, sig)
    assert not command_is_signed(key, "m", HEAD, COMMAND | {"move": "e2e3"}, sig)


def test_the_hint_is_the_first_eight_bytes_of_the_key():
    assert bytes.fromhex(SIGNER.hint) == bytes(SigningKey(SEED).verify_key)[:8]


@pytest.mark.parametrize("sig", ["", "zz" * 64, SIG[:-2], SIG + "00", "00" * 64])
def test_a_malformed_signature_does_not_hold(sig):
    assert event_is_signed(SIGNER.public_key, HEAD, SIG)
    assert not event_is_signed(SIGNER.public_key, HEAD, sig)


@pytest.mark.parametrize("key", ["", "zz" * 32, SIGNER.public_key[:-2], SIGNER.public_key + "00"])
def test_nothing_holds_under_a_malformed_key(key):
    assert not event_is_signed(key, HEAD, SIG)
