"""Refusals as the protocol names them, and the `error` envelope that carries one."""

from collections.abc import Mapping
from dataclasses import replace

from domain.refusals import Refused, Unreadable, quoted
from gateway.lrgp.envelope import Envelope, Payload, pack
from schemas.reading import TooLarge

UNSUPPORTED_APP = "unsupported_app"
INVALID_MOVE = "invalid_move"
NOT_YOUR_TURN = "not_your_turn"
SESSION_EXPIRED = "session_expired"
PROTOCOL_ERROR = "protocol_error"
UNAUTHORIZED_SENDER = "unauthorized_sender"
CODES = (
    *(UNSUPPORTED_APP, INVALID_MOVE, NOT_YOUR_TURN),
    *(SESSION_EXPIRED, PROTOCOL_ERROR, UNAUTHORIZED_SENDER),
)

MAX_MESSAGE_BYTES = 80

_FOR_OUR_CODES = {
    "illegal_move": INVALID_MOVE,
    "unreadable_move": INVALID_MOVE,
    "ambiguous_move": INVALID_MOVE,
}


def protocol_error(detail: str) -> Refused:
    return Refused(PROTOCOL_ERROR, detail)


def invalid_move(detail: str) -> Refused:
    return Refused(INVALID_MOVE, detail)


def check_shape(
    payload: Payload, needed: Mapping[str, type], optional: Mapping[str, type] | None = None
) -> None:
    known = {**needed, **(optional or {})}
    for key, value in payload.items():
        if key not in known:
            raise protocol_error(f"This payload has no key {quoted(key)}.")
        if type(value) is not known[key]:  # Exactly, since a `bool` passes for an `int`.
            raise protocol_error(f"{key!r} must be of the type {known[key].__name__}.")
    if missing := [key for key in needed if key not in payload]:
        raise protocol_error(f"The payload needs the key {missing[0]!r}.")


def error_for(refused: Envelope, refusal: Refused, nonce: bytes) -> Envelope:
    """It echoes the game and the command, so their length is taken out of the message's."""
    code = refusal.code if refusal.code in CODES else _FOR_OUR_CODES.get(refusal.code)
    for room in range(MAX_MESSAGE_BYTES, 0, -1):
        message = _shortened(refusal.detail, room)
        payload = {"code": code or PROTOCOL_ERROR, "msg": message, "ref": refused.command}
        error = replace(refused, command="error", payload=payload, nonce=nonce)
        try:
            pack(error)
        except TooLarge:
            continue
        return error
    detail = f"{refusal.detail} No error envelope has room to echo so long an 'a' and 'c'."
    raise Unreadable("unreadable_envelope", detail)


def _shortened(text: str, room: int) -> str:
    """To whole sentences if one fits, and never to nothing."""
    if len(text.encode()) <= room:
        return text
    cut = text.encode()[:room].decode(errors="ignore")
    sentences, stop, _ = cut.rpartition(". ")
    return f"{sentences}." if stop else cut or "?"
