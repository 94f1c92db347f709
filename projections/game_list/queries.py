"""Questions that the game list answers."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

import orjson

from domain.members import BOT_PLAYERS, Player
from projections.database import ReadDatabase
from projections.game_list.fold import GameList
from projections.paging import Paging
from projections.projection import Row
from schemas.presenting import seat_view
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
        seats = await self._seats([row["id"] for row in rows])
        facets = await asyncio.gather(*(self._facet(name, query, reader) for name in FACETS))
        return {
            "items": [_item(row, seats[row["id"]]) for row in rows],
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
        conditions = [f"(listed = 1 OR host = ? OR {self._plays_in})"]
        values: list[object] = [reader, reader]
        filters = {
            "game": ("game = ?", query.game),
            "family": ("LOWER(family) = ?", query.family and query.family.lower()),
            "status": ("status = ?", query.status),
            "rated": ("rated = ?", None if query.rated is None else int(query.rated)),
            "player": (self._plays_in, query.player and str(query.player)),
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

    async def _seats(self, matches: Sequence[str]) -> dict[str, list[Json]]:
        seats = defaultdict[str, list[Json]](list)
        if not matches:
            return seats
        rows = await self._database.query(
            f"SELECT match_id, kind, player, taken, name FROM {self._list.seats}"
            f" LEFT JOIN {self._list.players} ON id = player"
            f" WHERE match_id IN ({', '.join('?' * len(matches))}) ORDER BY seat",
            matches,
        )
        for row in rows:
            player = row["player"] and BOT_PLAYERS.get(
                row["player"], Player(row["player"], row["name"])
            )
            seats[row["match_id"]].append(seat_view(row["kind"], player, taken=bool(row["taken"])))
        return seats


def _item(row: Row, seats: list[Json]) -> Json:
    return {
        **{name: row[name] for name in ("id", "game", "family", "status", "version", "moves")},
        **{name: orjson.loads(row[name]) for name in ("settings", "clock", "turn", "outcome")},
        **{name: row[name] or None for name in ("created_at", "started_at", "ended_at")},
        "rated": bool(row["rated"]),
        "seats": seats,
    }
