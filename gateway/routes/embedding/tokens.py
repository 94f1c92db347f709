"""The operator's side of embedding."""

from dataclasses import asdict
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.once import Once
from domain.embedding import Embedding, Grant
from domain.forms import read_form
from gateway.door import operator
from gateway.exchange import NO_STORE, IdempotencyKey, answer, body_of
from gateway.openapi import takes
from gateway.services import Services
from projections.paging import Paging
from schemas import embedding as wire
from scoresheet.record.canonical import Json

_SORTS = {"made": "made_at", "expires": "expires_at"}
_TAGS: Json = {"tags": ["embedding"]}


def add_routes(app: FastAPI, services: Services) -> None:
    async def settings() -> Json:
        embedding = await services.embeds.load()
        return {"epoch": embedding.epoch, "origins": embedding.origins}

    def shown(embedding: Embedding, grant: Grant) -> Json:
        return asdict(grant) | {"status": embedding.status(grant, services.now())}

    @app.get("/v1/operator/embedding", response_model=wire.EmbeddingView, **_TAGS)
    async def get_embedding(request: Request) -> Response:
        """The origins that may frame `/embed`, and the epoch that tokens are minted in."""
        operator(request)
        return answer(await settings())

    @app.patch(
        "/v1/operator/embedding",
        response_model=wire.EmbeddingChanged,
        openapi_extra=takes(wire.EmbeddingChange, a_club={"origins": ["https://club.example.org"]}),
        **_TAGS,
    )
    async def change_embedding(request: Request) -> Response:
        """Replace the list of origins that may frame `/embed`."""
        by, asked = operator(request), read_form(wire.EmbeddingChange, await body_of(request))
        position = await services.embeds.list_origins(by, asked.origins)
        return answer(await settings() | {"position": position})

    @app.post(
        "/v1/operator/embed-tokens",
        status_code=201,
        response_model=wire.MintedEmbedToken,
        openapi_extra=takes(wire.NewEmbedToken, for_a_club={"scope": "data", "label": "The club"}),
        **_TAGS,
    )
    async def mint_embed_token(
        request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Mint a token for the address `/embed?token=`. It signs nobody in."""
        by, asked = operator(request), read_form(wire.NewEmbedToken, await body_of(request))
        once = Once(by, idempotency_key, ["embed-token", asked.model_dump()])
        minted = await services.embeds.mint(by, asked.scope, asked.label, asked.lasts_ms, once)
        embedding = await services.embeds.load()
        grant = embedding.grant(minted.id)
        assert grant is not None
        return answer(shown(embedding, grant) | asdict(minted), 201, NO_STORE)

    @app.get("/v1/operator/embed-tokens", response_model=wire.EmbedTokenPage, **_TAGS)
    async def list_embed_tokens(
        query: Annotated[wire.EmbedTokenQuery, Query()], request: Request
    ) -> Response:
        """What has been minted, without the tokens themselves. This list never lags."""
        operator(request)
        paging = Paging.read(query.sort, query.cursor, query.limit, _SORTS)
        embedding = await services.embeds.load()
        items, cursor = paging.cut([shown(embedding, grant) for grant in embedding.grants])
        return answer({"items": items, "next": cursor})

    @app.delete("/v1/operator/embed-tokens", response_model=wire.EmbeddingChanged, **_TAGS)
    async def retire_embed_tokens(request: Request) -> Response:
        """Begin a new epoch, which retires every token minted so far."""
        position = await services.embeds.begin_epoch(operator(request))
        return answer(await settings() | {"position": position})
