"""Series of matches between two players."""

from collections import Counter
from uuid import UUID

from fastapi import FastAPI, Request, Response

from commands.lobby.series import SeriesNow
from domain.forms import read_form
from domain.lobby.sequels import Sitting
from domain.lobby.series import NewSeries
from gateway.exchange import IdempotencyKey, answer, body_of, caller
from gateway.openapi import takes
from gateway.services import Services
from schemas.lobby import Declining, SeriesView


def add_routes(app: FastAPI, services: Services) -> None:
    async def shown(series: SeriesNow, request: Request, status: int = 200) -> Response:
        offer = series.offer
        wins = Counter(
            update.match.seats[seat].player
            for update in series.matches
            if update.match.outcome
            for seat in update.match.outcome.winners
        )
        content = {
            "id": series.id,
            "host": offer.host,
            "opponent": offer.opponent,
            "wins": [wins[offer.host], wins[offer.opponent]],
            "matches": [await services.view(now, caller(request).id) for now in series.matches],
            "position": series.position,
        }
        location = {"Location": f"/v1/series/{series.id}"} if status == 201 else None
        return answer(content, status, location)

    @app.post(
        "/v1/series",
        status_code=201,
        response_model=SeriesView,
        tags=["lobby"],
        openapi_extra=takes(
            NewSeries,
            with_your_own={
                "game": "chess",
                "opponent": "00000000-0000-4000-8000-000000000001",
                "count": 4,
            },
        ),
    )
    async def offer_series(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Offer a player 2, 4 or 6 matches at once, with colours alternating."""
        host, body = caller(request), await body_of(request)
        return await shown(
            await services.lobby.series.offer(host, body, idempotency_key), request, 201
        )

    @app.get("/v1/series/{id}", response_model=SeriesView, tags=["lobby"])
    async def get_series(id: UUID, request: Request) -> Response:
        """A series, with each of its matches as it stands."""
        return await shown(await services.lobby.series.get(str(id)), request)

    @app.post(
        "/v1/series/{id}/accept",
        response_model=SeriesView,
        tags=["lobby"],
        openapi_extra=takes(Sitting, plain={}),
    )
    async def accept_series(id: UUID, request: Request) -> Response:
        """Start all its matches; or in live play the next one, once none is running."""
        player, body = caller(request), await body_of(request)
        return await shown(await services.lobby.series.accept(str(id), player, body), request)

    @app.post(
        "/v1/series/{id}/decline",
        response_model=SeriesView,
        tags=["lobby"],
        openapi_extra=takes(Declining, plain={}),
    )
    async def decline_series(id: UUID, request: Request) -> Response:
        """Call off every match of it that has not started. Either player may."""
        read_form(Declining, await body_of(request))
        return await shown(await services.lobby.series.decline(str(id), caller(request)), request)
