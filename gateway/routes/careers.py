"""A player's totals. Their history is the game list, by `player`."""

from typing import Annotated

from fastapi import FastAPI, Query, Response

from gateway.exchange import answer, player_id
from gateway.services import Services
from projections.careers import ANYONE
from schemas.queries import PositionQuery
from schemas.standings import Career


def add_routes(app: FastAPI, services: Services) -> None:
    async def career(player: str, opponent: str | None, min_position: int) -> Response:
        own = await services.players.get(player_id(player))
        against = (
            ANYONE if opponent is None else (await services.players.get(player_id(opponent))).id
        )
        await services.check_reachable(min_position)
        return answer(await services.standings.careers.totals(own.id, against, min_position))

    @app.get("/v1/players/{id}/totals", response_model=Career, tags=["standings"])
    async def get_totals(id: str, query: Annotated[PositionQuery, Query()]) -> Response:
        """Matches played, won, lost and drawn, rated or not: in all, and game by game."""
        return await career(id, None, query.min_position)

    @app.get("/v1/players/{id}/against/{other}", response_model=Career, tags=["standings"])
    async def get_head_to_head(
        id: str, other: str, query: Annotated[PositionQuery, Query()]
    ) -> Response:
        """The same, for the two-seat matches against one opponent."""
        return await career(id, other, query.min_position)
