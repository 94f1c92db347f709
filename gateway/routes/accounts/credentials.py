"""A member's keys, four words and OpenID accounts."""

from dataclasses import asdict
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.accounts.device_keys import Proof
from commands.once import Once
from domain.accounts.account import Credential
from domain.forms import read_form
from gateway.door import token_of
from gateway.exchange import NO_STORE, IdempotencyKey, answer, body_of, caller
from gateway.openapi import takes
from gateway.routes.accounts.sessions import SOME_PROOF
from gateway.services import Services
from projections.paging import Paging
from schemas import signing_in as wire
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts

    async def view(held: Credential) -> Json:
        address = await accounts.identities.address(held.id) if held.kind == "openid" else None
        return asdict(held) | {"address": address}

    @app.get("/v1/me/credentials", response_model=wire.CredentialList, tags=["signing in"])
    async def list_credentials(
        query: Annotated[wire.CredentialQuery, Query()], request: Request
    ) -> Response:
        """The ways in which the caller can get a new token."""
        paging = Paging.read(query.sort, query.cursor, query.limit, {"added": "added_at"})
        credentials = await accounts.credentials.of(caller(request).id)
        items, cursor = paging.cut([await view(held) for held in credentials])
        return answer({"items": items, "next": cursor})

    @app.post(
        "/v1/me/keys",
        status_code=201,
        response_model=wire.KeyAddedView,
        tags=["signing in"],
        openapi_extra=takes(wire.KeyProof, with_your_own=dict(SOME_PROOF)),
    )
    async def add_key(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Add a key, with proof of holding it."""
        player, asked = caller(request).id, read_form(wire.KeyProof, await body_of(request))
        once = Once(player, idempotency_key, ["key", asked.model_dump()])
        proof = Proof(asked.public_key, asked.challenge, asked.sig)
        held, position = await accounts.device_keys.add(player, proof, once)
        return answer(await view(held) | {"position": position}, 201)

    @app.post(
        "/v1/me/four-words",
        status_code=201,
        response_model=wire.PickedWords,
        tags=["signing in"],
        openapi_extra=takes(wire.NoFields, empty={}),
    )
    async def pick_four_words(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Have the server pick four words, in place of any that one had."""
        player = caller(request).id
        read_form(wire.NoFields, await body_of(request))
        once = Once(player, idempotency_key, ["four words"])
        credential, words, position = await accounts.four_words.pick(token_of(request), once)
        return answer({"id": credential, "words": words, "position": position}, 201, NO_STORE)

    @app.delete("/v1/me/credentials/{id}", response_model=wire.AccountChanged, tags=["signing in"])
    async def remove_credential(id: str, request: Request) -> Response:
        """Remove any credential but the last, and sign out the other devices that used it."""
        caller(request)
        return answer({"position": await accounts.credentials.remove(token_of(request), id)})
