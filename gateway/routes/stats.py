"""Common questions about all the matches that have ended."""

from typing import Annotated

from fastapi import FastAPI, Query, Response

from gateway.exchange import answer
from gateway.services import Services
from schemas import stats as wire
from schemas.presenting import player_view


def add_routes(app: FastAPI, services: Services) -> None:
    async def game_in(query: wire.GameStatsQuery) -> str | None:
        await services.check_reachable(query.min_position)
        return None if query.game is None else services.catalogue.game(query.game).slug

    @app.get("/v1/stats/first-player", response_model=wire.FirstPlayerStats, tags=["analysts"])
    async def get_first_player_stats(query: Annotated[wire.FirstPlayerQuery, Query()]) -> Response:
        """How often whoever moved first won a match of two players, by game and rating band."""
        game = await game_in(query)
        return answer(await services.stats.first_player(game, query.pool, query.min_position))

    @app.get("/v1/stats/endings", response_model=wire.EndingStats, tags=["analysts"])
    async def get_ending_stats(query: Annotated[wire.GameStatsQuery, Query()]) -> Response:
        """Why matches ended, the commonest reason first."""
        return answer(await services.stats.endings(await game_in(query), query.min_position))

    @app.get("/v1/stats/dice", response_model=wire.DiceStats, tags=["analysts"])
    async def get_dice_stats(query: Annotated[wire.DiceStatsQuery, Query()]) -> Response:
        """Whether the dice look fair, for everyone or for one player."""
        player = await services.players.get(str(query.player)) if query.player else None
        await services.check_reachable(query.min_position)
        tests = await services.stats.dice(player.id if player else None, query.min_position)
        return answer({"player": player_view(player) if player else None} | tests)
