"""Ed25519: the server's over events and notes, a player's over commands and challenges."""

from nacl.bindings import crypto_sign, crypto_sign_open, crypto_sign_seed_keypair
from nacl.exceptions import BadSignatureError

from scoresheet.record.canonical import Json, canonical

# The tags keep a signature made for one purpose from standing for another.
_EVENT_TAG = b"scoresheet/event/1"
_COMMAND_TAG = b"scoresheet/command/1"
_CHALLENGE_TAG = b"scoresheet/challenge/1"
_SIGNATURE_BYTES = 64
_KEY_BYTES = 32


class Signer:
    """A private key, made from its 32-byte seed."""

    def __init__(self, seed: bytes) -> None:
        public, self._private = crypto_sign_seed_keypair(seed)
        self.public_key = public.hex()
        self.hint = key_hint(self.public_key)

    def sign_event(self, event_hash: str) -> str:
        return self._sign(_EVENT_TAG + bytes.fromhex(event_hash))

    def sign_command(self, match: str, head: str, command: Json) -> str:
        """Sign a command body, less its `sig`. `head` is the hash at its `expect`."""
        return self._sign(_command_message(match, head, command))

    def sign_challenge(self, player: str, challenge: str) -> str:
        """Prove to a server that this key's holder wants to be, or to stay, this player."""
        return self._sign(_challenge_message(player, challenge))

    def sign_note(self, text: str) -> bytes:
        """The format allows no tag. A checkpoint's first line, which is no tag, does for one."""
        return bytes.fromhex(self._sign(text.encode()))

    def _sign(self, message: bytes) -> str:
        return crypto_sign(message, self._private)[:_SIGNATURE_BYTES].hex()


def key_hint(public_key: str) -> str:
    """The first 8 bytes of a key, which an entry carries to say which key to try."""
    return public_key[:16]


def event_is_signed(public_key: str, event_hash: str, sig: str) -> bool:
    return _holds(public_key, _EVENT_TAG + bytes.fromhex(event_hash), sig)


def command_is_signed(public_key: str, match: str, head: str, command: Json, sig: str) -> bool:
    return _holds(public_key, _command_message(match, head, command), sig)


def challenge_is_signed(public_key: str, player: str, challenge: str, sig: str) -> bool:
    return _holds(public_key, _challenge_message(player, challenge), sig)


def note_is_signed(public_key: str, text: str, signature: bytes) -> bool:
    return _holds(public_key, text.encode(), signature.hex())


def _challenge_message(player: str, challenge: str) -> bytes:
    return _CHALLENGE_TAG + canonical({"player": player, "challenge": challenge})


def _command_message(match: str, head: str, command: Json) -> bytes:
    return _COMMAND_TAG + canonical({"match": match, "head": head, "command": command})


def _holds(public_key: str, message: bytes, sig: str) -> bool:
    try:
        key, signature = bytes.fromhex(public_key), bytes.fromhex(sig)
        # libsodium reads a fixed number of bytes from each, whatever it is handed.
        if len(key) != _KEY_BYTES or len(signature) != _SIGNATURE_BYTES:
            return False
        crypto_sign_open(signature + message, key)
    except (BadSignatureError, ValueError):
        return False
    return True
