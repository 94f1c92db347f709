"""A player's XP."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from gateway.exchange import answer, caller, player_id
from gateway.services import Services
from schemas.queries import PositionQuery
from schemas.xp import LedgerQuery, PlayerXp, XpLedgerPage


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/players/{id}/xp", response_model=PlayerXp, tags=["standings"])
    async def get_xp(id: str, query: Annotated[PositionQuery, Query()]) -> Response:
        """A player's XP, and the level that it comes to."""
        player = await services.players.get(player_id(id))
        await services.check_reachable(query.min_position)
        return answer(await services.standings.xp.of_player(player.id, query.min_position))

    @app.get("/v1/me/xp/awards", response_model=XpLedgerPage, tags=["standings"])
    async def list_my_awards(request: Request, query: Annotated[LedgerQuery, Query()]) -> Response:
        """Your ledger: every award that you have been paid."""
        await services.check_reachable(query.min_position)
        return answer(await services.standings.xp.ledger(caller(request).id, query))
