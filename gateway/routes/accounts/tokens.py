"""A member's tokens."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.accounts.tokens import Token
from commands.once import Once
from domain.forms import read_form
from gateway.door import token_of
from gateway.exchange import NO_STORE, IdempotencyKey, answer, body_of, caller
from gateway.openapi import takes
from gateway.services import Services
from projections.paging import Paging
from schemas.signing_in import AccountChanged, NamedToken, NewToken, TokenList, TokenQuery
from scoresheet.record.canonical import Json

_SORTS = {"issued": "issued_at", "used": "used_at"}


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts

    @app.get("/v1/me/tokens", response_model=TokenList, tags=["signing in"])
    async def list_tokens(query: Annotated[TokenQuery, Query()], request: Request) -> Response:
        """Every token that signs the caller in."""
        paging = Paging.read(query.sort, query.cursor, query.limit, _SORTS)
        tokens = await accounts.sessions.of(caller(request).id)
        items, cursor = paging.cut([_view(token, token_of(request)) for token in tokens])
        return answer({"items": items, "next": cursor})

    @app.post(
        "/v1/me/tokens",
        status_code=201,
        response_model=NamedToken,
        tags=["signing in"],
        openapi_extra=takes(NewToken, for_a_program={"name": "opening trainer"}),
    )
    async def make_token(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Make a token for a program. It lasts until it is revoked."""
        player, asked = caller(request).id, read_form(NewToken, await body_of(request))
        once = Once(player, idempotency_key, ["token", asked.name])
        token, secret, position = await accounts.sessions.make_named(player, asked.name, once)
        content = _view(token, token_of(request)) | {"token": secret, "position": position}
        return answer(content, 201, NO_STORE)

    @app.delete("/v1/me/tokens/{id}", response_model=AccountChanged, tags=["signing in"])
    async def revoke_token(id: str, request: Request) -> Response:
        """Revoke a token at every gateway, and close its sockets."""
        return answer({"position": await accounts.sessions.revoke(caller(request).id, id)})


def _view(token: Token, asking: Token) -> Json:
    shown = ("id", "kind", "name", "credential", "issued_at", "used_at", "expires_at")
    facts = {name: getattr(token, name) for name in shown}
    return facts | {"match": token.match_id, "current": token.id == asking.id}
