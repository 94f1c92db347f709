"""Posting seeks, and listing them."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from domain.lobby.seeks import NewSeek
from gateway.exchange import IdempotencyKey, answer, body_of, caller
from gateway.invitations import match_answer
from gateway.openapi import takes
from gateway.services import Services
from schemas.lobby import SeekList, SeekQuery
from schemas.views import CreatedMatch


def add_routes(app: FastAPI, services: Services) -> None:
    @app.post(
        "/v1/seeks",
        status_code=201,
        response_model=CreatedMatch,
        responses={200: {"model": CreatedMatch, "description": "Paired with a waiting seek."}},
        tags=["lobby"],
        openapi_extra=takes(NewSeek, blitz={"game": "chess", "clock": "blitz"}),
    )
    async def post_seek(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Take the oldest open seat on equal terms, or else wait for somebody to take yours."""
        seeker, lobby = caller(request), services.lobby
        body = await body_of(request)
        receipt = await lobby.seeks.post(seeker, body, idempotency_key, lobby.leads)
        match = receipt.update.match
        await lobby.tethers.tie(match, seeker.id)
        status = 201 if match.terms.host == seeker.id else 200
        return await match_answer(services, request, receipt, status)

    @app.get("/v1/seeks", response_model=SeekList, tags=["lobby"])
    async def list_seeks(query: Annotated[SeekQuery, Query()]) -> Response:
        """Every waiting match with an open seat. To take one, `join` it, expecting its version."""
        if query.game is not None:
            services.catalogue.game(query.game)
        await services.check_reachable(query.min_position)
        return answer(await services.lobby.seek_list.page(query))
