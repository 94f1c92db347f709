"""Signs each request in, and counts it, before anything else looks at it.

A route is private unless it is listed here, so one that is added later starts out closed.
"""

from contextlib import suppress

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from commands.accounts.tokens import Token, hashed
from commands.accounts.visitors import Visitor
from commands.embeds import is_embed_token
from domain.refusals import Forbidden, NotFound, Refused
from gateway import cookies
from gateway.accounts import Accounts
from gateway.exchange import match_id, refusal_answer
from gateway.patterns import any_of, route_of
from gateway.rates.table import PER_SEAT, READ, Rate, rate_of
from gateway.services import Services
from schemas.problems import Unauthorized, problem_of

PUBLIC = (
    "POST /v1/players",
    "GET /v1/site",
    "GET /v1/words",
    "POST /v1/invite-requests",
    "POST /v1/challenges",
    "POST /v1/sessions/key",
    "POST /v1/sessions/four-words",
    "POST /v1/sessions/seat",
    "POST /v1/sessions/openid",
    "GET /v1/sessions/openid/callback",
    "POST /v1/operator/session",
    "POST /v1/operator/session/openid",
    "GET /v1/games",
    "GET /v1/games/{slug}",
    "POST /v1/games/{slug}/positions",
    "POST /v1/dice/rolls",
    "GET /v1/dice/odds",
    "GET /v1/guides",
    "GET /v1/guides/{slug}",
    "GET /v1/daily/{list}",
    "GET /v1/daily/{list}/{day}",
    "GET /v1/keys",
    "GET /v1/checkpoints",
    "GET /v1/checkpoints/latest",
    "GET /v1/checkpoints/leaves",
    "GET /v1/checkpoints/inclusion",
    "GET /v1/checkpoints/consistency",
    "POST /v1/matches/{id}/link",
    "POST /v1/matches/{id}/claim",
    "GET /mail/confirm",
    "POST /mail/confirm",
    "GET /mail/stop",
    "POST /mail/stop",
    "GET /healthz",
    "GET /readyz",
    "GET /metrics",
    "GET /embed",
    "GET /docs",
    "GET /docs/{name}",
    "GET /openapi.json",
    "GET /asyncapi.json",
)
_PUBLIC = any_of(PUBLIC)

# All that a seat's token opens, in its one match.
_FOR_A_SEAT = any_of(
    (
        "GET /v1/matches/{id}",
        "GET /v1/matches/{id}/events",
        "GET /v1/matches/{id}/record",
        "GET /v1/matches/{id}/reactions",
        "POST /v1/matches/{id}/commands",
        "POST /v1/matches/{id}/reactions",
        "GET /v1/matches/{id}/reading",
        "GET /v1/matches/{id}/review",
        "GET /v1/matches/{id}/hints",
        "POST /v1/matches/{id}/hints",
        "POST /v1/matches/{id}/hints/gifts",
        "POST /v1/matches/{id}/advice-requests",
        "POST /v1/matches/{id}/advice",
    )
)
_SIGN_OUT = "DELETE /v1/session"
# It takes an embed token, which it checks itself, and tells any other that there is nothing here.
_SUMMARY = "GET /v1/embed/summary"
# By this header, a browser that holds both cookies says that it means the operator's.
_ACTING_AS = "scoresheet-as"
_OPERATORS = "/v1/operator/"
# The provider sends the operator back here too, so this route minds maintenance itself.
_CALLBACK = "/v1/sessions/openid/callback"


def is_public(method: str, path: str) -> bool:
    return _PUBLIC.fullmatch(route_of(method, path)) is not None


async def sign_in(accounts: Accounts, secret: str) -> Visitor:
    if is_embed_token(secret):
        raise Unauthorized("An embed token signs nobody in. It is for `/embed` alone.")
    if visitor := await accounts.visitors.find(hashed(secret)):
        return visitor
    raise Unauthorized("That token is unknown, revoked or expired. Sign in again.")


def operator(request: Request) -> str:
    """Who the operator is, as the `by` of an event. Anyone else is refused."""
    by: str | None = request.scope.get("operator")
    if by is None:
        raise _operator_only()
    return by


def token_of(request: Request) -> Token:
    token: Token = request.scope["token"]
    return token


def one_seat_only() -> Forbidden:
    return Forbidden("one_seat_only", "This token is good for one match. Sign in to do more.")


class Door:
    """A socket passes unchecked, because it signs in with its first frame."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._accounts = services.accounts
        self._visits = services.progress.visits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            try:
                await self._admit(scope)
            except Refused as refusal:
                await refusal_answer(problem_of(refusal))(scope, receive, send)
                return
        await self._app(scope, receive, send)

    async def _admit(self, scope: Scope) -> None:
        path, route = scope["path"], route_of(scope["method"], scope["path"])
        if (rate := rate_of(route)) is None:  # A health check waits for nothing.
            return
        public = _PUBLIC.fullmatch(route) is not None or _brings_its_own(scope, route)
        site = await self._accounts.site.recent() if _closes_for_maintenance(path) else None
        closed = site is not None and site.maintenance
        visitor = None
        try:
            visitor = await self._visitor(scope, route, as_operator=closed)
        except (Unauthorized, Forbidden):
            if not (public or closed):
                raise
        if site and (visitor is None or visitor.player):
            site.check_not_in_maintenance()
        if visitor:
            scope["token"], scope["player"] = visitor.token, visitor.player
            scope["operator"] = None if visitor.player else visitor.token.holder
            if visitor.player:
                self._visits.note(visitor.player.id)
        await self._count(scope, rate, visitor, public=public)
        if path.startswith(_OPERATORS) and not public and visitor and visitor.player:
            raise _operator_only()

    async def _visitor(self, scope: Scope, route: str, *, as_operator: bool) -> Visitor:
        headers = Headers(scope=scope)
        secret = bearer_token(headers)
        by_cookie = scope["by_cookie"] = secret is None
        if by_cookie:
            # The operator may well be a member too, in the same browser.
            jar = [cookies.MEMBER, cookies.OPERATOR]
            if as_operator or scope["path"].startswith(_OPERATORS):
                jar.reverse()
            if headers.get(_ACTING_AS) == "operator":
                jar = [cookies.OPERATOR]
            held = (self._accounts.cookies.read(headers, cookie) for cookie in jar)
            secret = next(filter(None, held), None)
        if not secret:
            raise Unauthorized(
                "Send `Authorization: Bearer TOKEN`. POST /v1/players gives a token."
            )
        visitor = await sign_in(self._accounts, secret)
        if by_cookie and not route.startswith("GET "):
            self._accounts.cookies.check_origin(scope, needed=True)
        match = visitor.token.match_id
        if match and route not in (_SIGN_OUT, _SUMMARY) and not _is_for_a_seat_in(match, route):
            raise one_seat_only()
        return visitor

    async def _count(
        self, scope: Scope, rate: Rate, visitor: Visitor | None, *, public: bool
    ) -> None:
        limiter = self._accounts.limiter
        # Were signing up counted by player, each new one would bring a new allowance.
        if visitor is None or (public and rate is not READ):
            await limiter.count_address(rate, scope)
        elif rate in PER_SEAT:
            await limiter.count(rate, visitor.token.holder, _match_in(scope["path"]))
        else:
            await limiter.count(rate, visitor.token.holder)


def _closes_for_maintenance(path: str) -> bool:
    return path.startswith("/v1/") and not path.startswith((_OPERATORS, _CALLBACK))


def _brings_its_own(scope: Scope, route: str) -> bool:
    return route == _SUMMARY and is_embed_token(bearer_token(Headers(scope=scope)))


def _is_for_a_seat_in(match: str, route: str) -> bool:
    return _FOR_A_SEAT.fullmatch(route) is not None and _match_in(route) == match


def bearer_token(headers: Headers) -> str | None:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _match_in(path: str) -> str:
    """The id in `/v1/matches/{id}`, in its one spelling."""
    with suppress(NotFound):
        return match_id(path.split("/")[3])
    return ""


def _operator_only() -> Forbidden:
    return Forbidden("operator_only", "Only the operator may do that.")
