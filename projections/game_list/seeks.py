"""The seeks in the game list: matches that are waiting, with a seat that anyone may take."""

from collections.abc import Sequence

from domain.match.state import Match
from projections.database import ReadDatabase
from projections.game_list.changes import as_json
from projections.game_list.fold import SEEKING, GameList
from projections.game_list.items import items_of
from projections.paging import Paging
from schemas.lobby import SeekQuery
from scoresheet.record.canonical import Json

MAX_LEADS = 50


class SeekQueries:
    def __init__(self, database: ReadDatabase, projection: GameList) -> None:
        self._database = database
        self._list = projection

    async def page(self, query: SeekQuery) -> Json:
        paging = Paging.read(query.sort, query.cursor, query.limit, {"created": "created_at"})
        position = await self._database.wait_for(self._list, query.min_position)
        of_game = {"game = ?": query.game} if query.game is not None else {}
        host_name = f"SELECT name FROM {self._list.players} AS known WHERE known.id = host"
        select = f"SELECT *, ({host_name}) AS host_name FROM {self._list.matches}"
        rows, cursor = await self._database.page(
            paging, select, [SEEKING, *of_game], list(of_game.values())
        )
        items = await items_of(self._database, self._list, rows)
        for item, row in zip(items, rows, strict=True):
            item["host"] = {"id": row["host"], "name": row["host_name"]}
        return {"items": items, "next": cursor, "position": position}

    async def unanswered(
        self, before: int, games: Sequence[str], limit: int, skip: int = 0
    ) -> list[str]:
        """The oldest seeks at these games that were posted before a time, and have no bot."""
        select = (
            f"SELECT id FROM {self._list.matches} WHERE {SEEKING} AND {{among}} AND created_at < ?"
            " AND pool = 'people' ORDER BY created_at, id LIMIT ? OFFSET ?"
        )
        rows = await self._database.query_among(select, "game", games, [before, limit, skip])
        return [row["id"] for row in rows]

    async def like(self, match: Match, position: int) -> list[str]:
        """The oldest of other hosts' seeks that look to have this match's terms."""
        await self._database.wait_for(self._list, position)
        terms = match.terms
        rows = await self._database.query(
            f"SELECT id FROM {self._list.matches} WHERE {SEEKING} AND game = ? AND host <> ?"
            " AND settings = ? AND clock = ? AND resigning = ? ORDER BY created_at, id LIMIT ?",
            [
                match.rules.slug,
                terms.host,
                as_json(terms.settings.model_dump(mode="json")),
                as_json(terms.clock and terms.clock.model_dump(mode="json")),
                int(terms.resigning),
                MAX_LEADS,
            ],
        )
        return [row["id"] for row in rows]
