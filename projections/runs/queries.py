"""Questions about runs. Each `player` in an answer is an id."""

import orjson

from projections.database import ReadDatabase
from projections.paging import Paging
from projections.points import board_page
from projections.projection import Row
from projections.runs.fold import SOLVES, RunTables, fastest_of
from schemas.runs import FastestQuery, PointsQuery, Solve, SolvesQuery
from scoresheet.record.canonical import Json


class RunQueries:
    def __init__(self, database: ReadDatabase, projection: RunTables) -> None:
        self._database = database
        self._tables = projection

    async def fastest(self, game: str, query: FastestQuery) -> Json:
        sorts = {"variety": "variety"}
        paging = Paging.read(query.sort, query.cursor, query.limit, sorts, textual=sorts)
        position = await self._database.wait_for(self._tables, query.min_position)
        asked = {"list": query.list, "variety": query.variety, "countdown": query.countdown}
        wanted = {"game": game} | {name: value for name, value in asked.items() if value}
        select, tests = f"SELECT * FROM {self._tables.podiums}", [f"{name} = ?" for name in wanted]
        rows, cursor = await self._database.page(paging, select, tests, [*wanted.values()])
        items = [
            {name: row[name] for name in asked} | {"solves": _podium(row, query.by)} for row in rows
        ]
        return {"game": game, "items": items, "next": cursor, "position": position}

    async def points(self, scope: str, period: str, query: PointsQuery) -> Json:
        return await board_page(self._database, self._tables, scope, period, query)

    async def solves(self, player: str, query: SolvesQuery) -> Json:
        paging = Paging.read(query.sort, query.cursor, query.limit, {"ended": "ended_at"})
        position = await self._database.wait_for(self._tables, query.min_position)
        wanted = {"player": player} | ({"game": query.game} if query.game else {})
        tests = [SOLVES, *(f"{name} = ?" for name in wanted)]
        select = f"SELECT * FROM (SELECT *, match_id AS id FROM {self._tables.runs}) AS runs"
        rows, cursor = await self._database.page(paging, select, tests, [*wanted.values()])
        return {"items": [_solve(row) for row in rows], "next": cursor, "position": position}


def _podium(row: Row, time: str) -> list[Json]:
    return [
        {"place": place, "match": solve.pop("match_id"), **solve}
        for place, solve in enumerate(fastest_of(orjson.loads(row["solves"]), time), 1)
    ]


def _solve(row: Row) -> Json:
    renamed = {"match": row["match_id"], "race": bool(row["race"]), "ranked": bool(row["ranked"])}
    renamed["number"] = None  # The log knows a level by its board, and the catalogue numbers it.
    return {name: renamed[name] if name in renamed else row[name] for name in Solve.model_fields}
