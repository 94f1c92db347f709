"""Refusals on the wire, as RFC 9457 problems."""

from http import HTTPStatus
from math import ceil

from pydantic import ConfigDict

from domain.described import Described
from domain.refusals import Conflict, Forbidden, NotFound, Refused, Unavailable, Unreadable
from schemas.reading import TooLarge
from scoresheet.record.canonical import Json

MEDIA_TYPE = "application/problem+json"


class Unauthorized(Refused):
    def __init__(self, detail: str) -> None:
        super().__init__("unauthorized", detail)


class RateLimited(Refused):
    def __init__(self, rate: str, limit: int, of: str, reset_at: int, wait_ms: int) -> None:
        super().__init__(
            "rate_limited",
            f"The limit is {limit} {of} a minute. Try again in {max(1, ceil(wait_ms / 1000))} s.",
            rate=rate,
            limit=limit,
            remaining=0,
            reset_at=reset_at,
            retry_after_ms=wait_ms,
        )


class Problem(Described):
    """A refusal. Some carry more fields, such as the `version` of a match that has moved on."""

    model_config = ConfigDict(
        extra="allow",
        json_schema_extra={
            "examples": [
                {
                    "type": "about:blank",
                    "title": "Unprocessable Entity",
                    "status": 422,
                    "code": "not_your_turn",
                    "detail": "The match is waiting for seat 1.",
                }
            ]
        },
    )

    type: str
    title: str
    status: int
    code: str
    """Stable, for programs."""
    detail: str
    """What to do about it, for people."""


_STATUSES: dict[type, int] = {
    Unreadable: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    Refused: 422,
    RateLimited: 429,
    Unavailable: 503,
}


def problem(status: int, code: str, detail: str) -> Json:
    title = HTTPStatus(status).phrase
    return {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail}


def problem_of(refusal: Refused) -> Json:
    status = next(_STATUSES[kind] for kind in type(refusal).__mro__ if kind in _STATUSES)
    return refusal.facts | problem(status, refusal.code, refusal.detail)
