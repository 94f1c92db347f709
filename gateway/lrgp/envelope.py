"""The envelope: five keys in MessagePack, and 200 bytes at the most."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import msgpack

from domain.refusals import Unreadable, quoted
from schemas.reading import TooLarge

MAX_BYTES = 200
NONCE_BYTES = 8
MAX_VERSION = 2**32 - 1

Payload = Mapping[str, Any]

_KEYS = ("a", "c", "s", "p", "n")
_APP = re.compile(r"[a-z][a-z0-9_.-]*\.([1-9][0-9]*)")
_COMMAND = re.compile(r"[a-z][a-z0-9_]*")
_SESSION = re.compile(r"[0-9a-f]{16}")
_BIN8_OF_A_NONCE = bytes([0xC4, NONCE_BYTES])


@dataclass(frozen=True, slots=True)
class Envelope:
    app: str
    """The game and its version, as in `chess.1`."""
    command: str
    session: str
    payload: Payload
    nonce: bytes


def pack(envelope: Envelope) -> bytes:
    values = (envelope.app, envelope.command, envelope.session, envelope.payload, envelope.nonce)
    packed: bytes = msgpack.packb(dict(zip(_KEYS, values, strict=True)))
    if len(packed) > MAX_BYTES:
        raise TooLarge(MAX_BYTES)
    return packed


def unpack(raw: bytes) -> Envelope:
    """Only the form is checked here. Whether there is such a game or command is answered later."""
    if len(raw) > MAX_BYTES:
        raise TooLarge(MAX_BYTES)
    fields = _one_map(raw)
    if surplus := [key for key in fields if key not in _KEYS]:
        raise _malformed(f"It has no key {quoted(surplus[0])}, only a, c, s, p and n.")
    if missing := [key for key in _KEYS if key not in fields]:
        raise _malformed(f"The key {missing[0]!r} is needed.")
    app, command, session, payload, nonce = (fields[key] for key in _KEYS)
    if not (named := _spelt(app, _APP)) or int(named[1]) > MAX_VERSION:
        raise _malformed("'a' must be a game and its version, as in 'chess.1'.")
    if not _spelt(command, _COMMAND):
        raise _malformed("'c' must be a command's name in lower case, as in 'move'.")
    if not _spelt(session, _SESSION):
        raise _malformed("'s' must be a string of 16 hex digits in lower case.")
    if not isinstance(payload, dict):
        raise _malformed("'p' must be a map, even when it is empty.")
    is_nonce = isinstance(nonce, bytes) and len(nonce) == NONCE_BYTES
    # The library does not say which of its binary types a value came in.
    if not is_nonce or _BIN8_OF_A_NONCE + nonce not in raw:
        raise _malformed(f"'n' must be {NONCE_BYTES} bytes, as bin8.")
    return Envelope(app, command, session, payload, nonce)


def wire_id(player: str) -> str:
    return UUID(player).hex


def _one_map(raw: bytes) -> dict[str, Any]:
    try:
        fields = msgpack.unpackb(raw, object_pairs_hook=_map, strict_map_key=False)
    except msgpack.ExtraData:
        raise _malformed("Send one MessagePack map and nothing else: not JSON or hex.") from None
    except (ValueError, OverflowError, msgpack.UnpackException):
        raise _malformed("It is cut short, or is not MessagePack.") from None
    if not isinstance(fields, dict):
        raise _malformed("It must be a MessagePack map, and not packed a second time.")
    return fields


def _map(pairs: Sequence[tuple[object, object]]) -> dict[str, object]:
    made: dict[str, object] = {}
    for key, value in pairs:
        if not isinstance(key, str):
            raise _malformed("Every key must be a string.")
        if key in made:
            raise _malformed(f"The key {quoted(key)} stands twice in one map.")
        made[key] = value
    return made


def _spelt(value: object, pattern: re.Pattern[str]) -> re.Match[str] | None:
    return pattern.fullmatch(value) if isinstance(value, str) else None


def _malformed(why: str) -> Unreadable:
    return Unreadable("unreadable_envelope", f"That is no LRGP envelope. {why}")
