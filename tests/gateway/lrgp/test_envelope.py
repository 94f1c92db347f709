import json
from contextlib import suppress
from dataclasses import replace

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.refusals import Refused, Unreadable
from gateway.lrgp.envelope import Envelope, pack, unpack
from gateway.lrgp.errors import error_for
from schemas.reading import TooLarge
from tests.support.corpus import corpus

GOOD = {"a": "chess.1", "c": "resign", "s": "0123456789abcdef", "p": {}, "n": bytes(range(8))}
RAW = msgpack.packb(GOOD)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def changed(**fields):
    return msgpack.packb({key: it for key, it in (GOOD | fields).items() if it is not ...})


def test_every_published_envelope_decodes_and_encodes_to_the_same_values():
    lines = corpus("lrgp/envelopes-v0.4.jsonl").read_text().splitlines()
    assert len(lines) == 18
    for case in map(json.loads, lines):
        values = case["envelope"] | {"n": bytes.fromhex(case["envelope"]["n"])}

        envelope = unpack(bytes.fromhex(case["hex"]))

        assert envelope == Envelope(*(values[key] for key in "acspn")), case["name"]
        assert msgpack.unpackb(pack(envelope)) == values
        assert len(pack(envelope)) == case["bytes"]


def test_the_keys_come_in_any_order():
    assert unpack(msgpack.packb(dict(reversed(GOOD.items())))) == unpack(RAW)


@pytest.mark.parametrize("app", ["a.1", "a.b-c_9.4294967295", "ttt.1.2"])
def test_the_version_follows_the_last_dot(app):
    assert unpack(changed(a=app)).app == app


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (changed(t=60), "no key 't'"),
        *((changed(**{key: ...}), f"'{key}' is needed") for key in GOOD),
        *((changed(a=a), "'a' must") for a in ("chess", "chess.0", "chess.01", "chess.+1", 1)),
        *((changed(a=a), "'a' must") for a in ("Chess.1", ".1", "a.4294967296", "a.1\n", "a.١")),
        *((changed(c=c), "'c' must") for c in ("", "Move", "1up", b"move")),
        *((changed(s=s), "'s' must") for s in ("0123456789ABCDEF", "0123", bytes(8))),
        *((changed(p=p), "'p' must") for p in (None, [], "")),
        *((changed(n=n), "'n' must") for n in ("01234567", bytes(7), bytes(9), 1, None)),
        (RAW.replace(b"\xc4\x08", b"\xc5\x00\x08"), "bin8"),
        (b"\x86" + RAW[1:] + b"\xa1c\xa4move", "'c' stands twice"),
        (RAW.replace(b"\xa1p\x80", b"\xa1p\x82\xa1n\x00\xa1n\x01"), "'n' stands twice"),
        (changed(p={1: 2}), "must be a string"),
        (RAW + b"\x00", "nothing else"),
        (RAW.hex().encode(), "not JSON or hex"),
        (b'{"a": "chess.1"}', "not JSON or hex"),
        (msgpack.packb(RAW), "a second time"),
        (RAW[:-1], "cut short"),
        (RAW.replace(b"resign", b"resig\xff"), "not MessagePack"),
        (b"\xdd\xff\xff\xff\xff", "cut short"),
        (b"", "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_envelope_is_refused_with_its_cause(raw, cause):
    with pytest.raises(Unreadable, match=cause):
        unpack(raw)


def test_200_bytes_is_the_limit_in_both_directions():
    room = 200 - len(changed(p={"m": "x" * 40})) + 40
    largest = unpack(changed(p={"m": "x" * room}))
    assert len(pack(largest)) == 200

    with pytest.raises(TooLarge, match="200 bytes"):
        unpack(changed(p={"m": "x" * (room + 1)}))
    with pytest.raises(TooLarge):
        pack(replace(largest, command="resigns"))


@st.composite
def damaged(draw):
    at, lost = draw(st.integers(0, len(RAW))), draw(st.integers(0, 3))
    return RAW[:at] + draw(st.binary(max_size=12)) + RAW[at + lost :]


@seeded
@given(st.binary(max_size=220) | damaged())
def test_any_bytes_are_an_envelope_or_else_refused(raw):
    with suppress(Unreadable, TooLarge):
        envelope = unpack(raw)
        assert unpack(pack(envelope)) == envelope


@seeded
@given(st.integers(1, 90), st.integers(1, 60), st.text(min_size=1, max_size=200))
def test_an_error_fits_whatever_it_echoes(game_length, command_length, detail):
    refused = Envelope("g" * game_length + ".1", "c" * command_length, GOOD["s"], {}, GOOD["n"])
    try:
        error = error_for(refused, Refused("illegal_move", detail), bytes(8))
    except Unreadable:
        assert game_length + command_length > 115
    else:
        assert len(pack(error)) <= 200
        assert 0 < len(error.payload["msg"].encode()) <= 80
        assert (error.app, error.payload["ref"]) == (refused.app, refused.command)
