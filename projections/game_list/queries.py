"""Questions that the game list answers."""

import asyncio
from collections.abc import Sequence

from projections.database import ReadDatabase
from projections.game_list.fold import GameList
from projections.game_list.items import items_of
from projections.paging import Paging
from projections.projection import Row
from schemas.queries import MatchListQuery
from scoresheet.record.canonical import Json

SORTS = {"created": "created_at", "started": "started_at", "ended": "ended_at", "moves": "moves"}
FACETS = ("game", "family", "status")


class GameListQueries:
    def __init__(self, database: ReadDatabase, projection: GameList) -> None:
        self._database = database
        self._list = projection

    async def wait_for(self, position: int) -> int:
        return await self._database.wait_for(self._list, position)

    async def page(self, query: MatchListQuery, reader: str) -> Json:
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        position = await self.wait_for(query.min_position)
        clause, values = paging.clause(*self._conditions(query, reader))
        found = await self._database.query(f"SELECT * FROM {self._list.matches} {clause}", values)
        rows, cursor = paging.page(found)
        facets = await asyncio.gather(*(self._facet(name, query, reader) for name in FACETS))
        return {
            "items": await items_of(self._database, self._list, rows),
            "next": cursor,
            "facets": dict(zip(FACETS, facets, strict=True)),
            "position": position,
        }

    async def unfinished(self, player: str) -> list[str]:
        """The matches, not yet over, in which a player holds or is offered a seat."""
        rows = await self._database.query(
            f"SELECT id FROM {self._list.matches} WHERE ended_at = 0 AND {self._plays_in}"
            " ORDER BY created_at",
            [player],
        )
        return [row["id"] for row in rows]

    async def seated_since(self, position: int) -> Sequence[Row]:
        """The `match_id`, `player` and `position` of each seat taken or offered since."""
        return await self._database.query(
            f"SELECT match_id, player, position FROM {self._list.seats}"
            " WHERE position > ? AND player IS NOT NULL",
            [position],
        )

    @property
    def _plays_in(self) -> str:
        return f"id IN (SELECT match_id FROM {self._list.seats} WHERE player = ?)"

    def _conditions(
        self, query: MatchListQuery, reader: str, without: str = ""
    ) -> tuple[list[str], list[object]]:
        conditions = ["unlisted = 0", f"(listed = 1 OR host = ? OR {self._plays_in})"]
        values: list[object] = [reader, reader]
        own_page = str(query.player) == reader
        on_page = f"id IN (SELECT match_id FROM {self._list.seats} WHERE player = ? AND hidden = 0)"
        filters = {
            "game": ("game = ?", query.game),
            "family": ("LOWER(family) = ?", query.family and query.family.lower()),
            "status": ("status = ?", query.status),
            "rated": ("rated = ?", None if query.rated is None else int(query.rated)),
            "player": (self._plays_in if own_page else on_page, query.player and str(query.player)),
        }
        for name, (condition, value) in filters.items():
            if value is not None and name != without:
                conditions.append(condition)
                values.append(value)
        return conditions, values

    async def _facet(self, name: str, query: MatchListQuery, reader: str) -> dict[str, int]:
        # A facet ignores its own filter, so that it shows what choosing another value would give.
        conditions, values = self._conditions(query, reader, without=name)
        rows = await self._database.query(
            f"SELECT {name} AS value, COUNT(*) AS matches FROM {self._list.matches}"
            f" WHERE {' AND '.join(conditions)} GROUP BY 1 ORDER BY 2 DESC, 1",
            values,
        )
        return {row["value"]: row["matches"] for row in rows}
