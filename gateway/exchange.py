"""Reading a request and writing its answer."""

import re
from collections.abc import Mapping
from math import ceil
from typing import Annotated
from uuid import UUID

import orjson
from fastapi import Header, Request, Response

from domain.members import Player
from domain.refusals import Forbidden, NotFound, quoted
from schemas.problems import MEDIA_TYPE
from schemas.reading import MAX_BODY_BYTES, TooLarge, read_json
from scoresheet.record.canonical import Json

IdempotencyKey = Annotated[
    str | None,
    Header(
        min_length=1,
        max_length=255,
        description="A repeat under the same key answers with what the first request made.",
    ),
]

_PLAIN_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
NO_STORE = {"Cache-Control": "no-store"}
"""For an answer that holds a secret, or somebody's address."""

ONLOOKER = Player(str(UUID(int=0)), None)


def caller(request: Request) -> Player:
    """The player whom the door let in. The operator may read what any spectator may."""
    player: Player | None = request.scope["player"]
    if player is not None:
        return player
    if request.method in ("GET", "HEAD") and not f"{request.scope['path']}/".startswith("/v1/me/"):
        return ONLOOKER
    raise no_player()


def no_player() -> Forbidden:
    return Forbidden("no_player", "The operator's session is no player's. Sign in as a member.")


async def body_of(request: Request) -> Json:
    """The body as JSON, whatever its content type says. No body is an empty object."""
    raw = await bytes_of(request, MAX_BODY_BYTES)
    return read_json(raw) if raw else {}


async def bytes_of(request: Request, limit: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise TooLarge(limit)
    raw = bytearray()
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > limit:
            raise TooLarge(limit)
    return bytes(raw)


def match_id(text: str) -> str:
    return id_in(text, "match")


def player_id(text: str) -> str:
    return id_in(text, "player")


def id_in(text: str, of: str) -> str:
    """The id `of` something, in its one spelling, which is nearly always the one it came in."""
    if _PLAIN_UUID.fullmatch(text):
        return text
    try:
        return str(UUID(text))
    except ValueError:
        detail = f"{quoted(text)} is no {of}'s id: that is a UUID."
        raise NotFound(f"unknown_{of}", detail) from None


def site_url(request: Request, public_url: str | None) -> str:
    return public_url or str(request.base_url).rstrip("/")


def answer(
    content: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(orjson.dumps(content), status, headers, "application/json")


def refusal_answer(problem: Json, headers: Mapping[str, str] | None = None) -> Response:
    headers = {**_usual_headers(problem), **(headers or {})}
    return Response(orjson.dumps(problem), problem["status"], headers, MEDIA_TYPE)


def _usual_headers(problem: Json) -> dict[str, str]:
    if problem["code"] == "rate_limited":
        return {
            "Retry-After": str(max(1, ceil(problem["retry_after_ms"] / 1000))),
            "X-RateLimit-Limit": str(problem["limit"]),
            "X-RateLimit-Remaining": str(problem["remaining"]),
            "X-RateLimit-Reset": str(ceil(problem["reset_at"] / 1000)),
        }
    if problem["status"] == 503:
        return {"Retry-After": "5" if problem["code"] == "maintenance" else "1"}
    return {"WWW-Authenticate": "Bearer"} if problem["status"] == 401 else {}
