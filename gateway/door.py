"""Signs each request in before anything else looks at it.

A route is private unless it is listed here, so one that is added later starts out closed.
"""

import re

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from commands.players import Players
from domain.members import Player
from domain.refusals import Forbidden, Refused
from gateway.exchange import refusal_answer
from schemas.problems import Unauthorized, problem_of

PUBLIC = (
    "POST /v1/players",
    "GET /v1/games",
    "GET /v1/games/{slug}",
    "POST /v1/games/{slug}/positions",
    "GET /v1/keys",
    "GET /",
    "GET /healthz",
    "GET /readyz",
    "GET /metrics",
    "GET /docs",
    "GET /openapi.json",
)
_PUBLIC = re.compile("|".join(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(route)) for route in PUBLIC))


def is_public(method: str, path: str) -> bool:
    return _PUBLIC.fullmatch(f"{'GET' if method == 'HEAD' else method} {path}") is not None


async def sign_in(players: Players, token: str) -> Player:
    if player := await players.signed_in_by(token):
        return player
    raise Unauthorized("That token is unknown or has expired. POST /v1/players gives a new one.")


def operator(request: Request) -> str:
    """Who the operator is, as the `by` of an event. Anyone else is refused."""
    by: str | None = request.scope.get("operator")
    if by is None:
        raise Forbidden("operator_only", "Only the operator may do that.")
    return by


class Door:
    """A socket passes unchecked, because it signs in with its first frame."""

    def __init__(self, app: ASGIApp, players: Players) -> None:
        self._app = app
        self._players = players

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not is_public(scope["method"], scope["path"]):
            try:
                scope["player"] = await sign_in(self._players, _bearer_token(scope))
            except Refused as refusal:
                await refusal_answer(problem_of(refusal))(scope, receive, send)
                return
        await self._app(scope, receive, send)


def _bearer_token(scope: Scope) -> str:
    scheme, _, token = Headers(scope=scope).get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized("Send `Authorization: Bearer TOKEN`. POST /v1/players gives a token.")
    return token.strip()
