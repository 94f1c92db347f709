"""The tables that all solo games share, and a member's own runs."""

import asyncio
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from domain.refusals import NotFound, Unreadable, quoted
from domain.runs.keeping import KEPT
from domain.runs.levelled import Levelled
from domain.runs.rules import RunRules
from gateway.exchange import answer, caller
from gateway.naming import name_players, name_with_levels
from gateway.routes.standings import board_chosen
from gateway.services import Services
from projections.runs.fold import list_scope
from schemas import runs as wire
from schemas.queries import PositionQuery
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    def check_is_a_puzzle(slug: str, list_name: str | None = None) -> None:
        rules = services.catalogue.game(slug)
        if not isinstance(rules, RunRules):
            raise NotFound("not_a_puzzle", f"{rules.name} is no solo game, so it has no runs.")
        if list_name is not None and list_name not in (lists := rules.puzzle.lists):
            advice = f"Use: {', '.join(lists)}." if lists else "It has no lists."
            detail = f"{rules.name} has no list {quoted(list_name)}. {advice}"
            raise Unreadable("invalid_field", detail, field="list")

    def level_number(slug: str, variety: str) -> int | None:
        rules = services.catalogue.game(slug)
        levelled = isinstance(rules, RunRules) and rules.puzzle
        return levelled.book.number_of(variety) if isinstance(levelled, Levelled) else None

    @app.get("/v1/games/{slug}/fastest", response_model=wire.FastestTables, tags=["runs"])
    async def list_fastest(slug: str, query: Annotated[wire.FastestQuery, Query()]) -> Response:
        """The three fastest solves of each variety and countdown that has any."""
        check_is_a_puzzle(slug, query.list)
        await services.check_reachable(query.min_position)
        page = await services.runs.tables.fastest(slug, query)
        for table in page["items"]:
            table["number"] = level_number(slug, table["variety"])
        await name_players(services, [solve for item in page["items"] for solve in item["solves"]])
        return answer(page)

    @app.get("/v1/boards/points", response_model=wire.PointsPage, tags=["runs"])
    async def get_points_board(query: Annotated[wire.PointsQuery, Query()]) -> Response:
        """The sum of each member's best score on each puzzle."""
        scope, period = board_chosen(services, query)
        if query.game is not None:
            check_is_a_puzzle(query.game, query.list)
            scope = list_scope(query.game, query.list) if query.list else scope
        elif query.list is not None:
            raise Unreadable("missing_field", "A `list` needs its `game`.", field="game")
        await services.check_reachable(query.min_position)
        page = await services.runs.tables.points(scope, period, query)
        await name_with_levels(services, page["items"], query.min_position)
        return answer({"board": "points"} | page)

    @app.get("/v1/me/solves", response_model=wire.Solves, tags=["runs"])
    async def list_my_solves(
        query: Annotated[wire.SolvesQuery, Query()], request: Request
    ) -> Response:
        """Your solves, in runs and in races, newest first."""
        if query.game is not None:
            check_is_a_puzzle(query.game)
        await services.check_reachable(query.min_position)
        page = await services.runs.tables.solves(caller(request).id, query)
        for solve in page["items"]:
            solve["number"] = level_number(solve["game"], solve["variety"])
        return answer(page)

    @app.get("/v1/me/runs", response_model=wire.KeptRuns, tags=["runs"])
    async def list_my_runs(_: Annotated[PositionQuery, Query()], request: Request) -> Response:
        """Your kept runs, the one touched last first. Like any match, they never lag."""
        player, items = caller(request).id, []
        kept = (await services.streams.load(KEPT, player)).state
        for update in await asyncio.gather(*map(services.matches.as_it_stands, kept[::-1])):
            if update.match.outcome is None:
                items.append(_kept_run(await services.view(update, player), update.match.at))
        items.sort(key=lambda item: -item["touched_at"])
        return answer({"items": items, "next": None})


def _kept_run(view: Json, touched_at: int) -> Json:
    return {
        "match": view["id"],
        "game": view["game"],
        "settings": view["settings"],
        "day": view["state"]["day"],
        "touched_at": touched_at,
        "run": view["state"]["runs"][0],
    }
