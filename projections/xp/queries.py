"""Questions about XP."""

from collections.abc import Sequence

from domain.progress.levels import into_level, level_of, next_level_is_near, to_next_level
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.points import ALL_TIME, WHOLE_SITE, board_page
from projections.xp.fold import Xp
from projections.xp.ledger import WITH_IMPORTED
from schemas.xp import LedgerQuery, XpBoardQuery
from scoresheet.record.canonical import Json


class XpQueries:
    def __init__(self, database: ReadDatabase, projection: Xp) -> None:
        self._database = database
        self._xp = projection

    async def wait_for(self, position: int) -> int:
        return await self._database.wait_for(self._xp, position)

    async def board(self, scope: str, period: str, query: XpBoardQuery) -> Json:
        if (scope, period) == (WHOLE_SITE, ALL_TIME) and not query.here_only:
            scope = WITH_IMPORTED
        return await board_page(self._database, self._xp, scope, period, query)

    async def of_player(self, player: str, min_position: int) -> Json:
        position = await self.wait_for(min_position)
        totals = await self._totals([player], [WITH_IMPORTED, WHOLE_SITE])
        total, here = (totals.get((player, scope), 0) for scope in (WITH_IMPORTED, WHOLE_SITE))
        level, missing = level_of(total), to_next_level(total)
        following = {"level": level + 1, "missing": missing, "near": next_level_is_near(total)}
        return {
            "total": total,
            "here": here,
            "imported": total - here,
            "level": level,
            "next_level": following if missing else None,
            "position": position,
            "into_level": into_level(total),
        }

    async def headlines(self, players: Sequence[str], min_position: int) -> dict[str, Json]:
        """The `xp` and `level` that a table shows for each of these players."""
        if not players:
            return {}
        await self.wait_for(min_position)
        totals = await self._totals(players, [WITH_IMPORTED])
        points = {player: totals.get((player, WITH_IMPORTED), 0) for player in players}
        return {player: {"xp": xp, "level": level_of(xp)} for player, xp in points.items()}

    async def ledger(self, player: str, query: LedgerQuery) -> Json:
        paging = Paging.read(query.sort, query.cursor, query.limit, {"earned": "position"})
        position = await self.wait_for(query.min_position)
        ledger = f"(SELECT *, award || ' ' || subject AS id FROM {self._xp.ledger}) AS ledger"
        rows, cursor = await self._database.page(
            paging, f"SELECT * FROM {ledger}", ["player = ?"], [player]
        )
        items = [
            {name: row[name] for name in ("award", "points", "game")}
            | {"subject": row["subject"] or None, "match": row["match_id"], "earned_at": row["at"]}
            for row in rows
        ]
        return {"items": items, "next": cursor, "position": position}

    async def _totals(
        self, players: Sequence[str], scopes: Sequence[str]
    ) -> dict[tuple[str, str], int]:
        rows = await self._database.query_among(
            f"SELECT player, scope, rank FROM {self._xp.totals} WHERE {{among}} AND period = ?"
            f" AND scope IN ({', '.join('?' * len(scopes))})",
            *("player", players, [ALL_TIME, *scopes]),
        )
        return {(row["player"], row["scope"]): -row["rank"] for row in rows}
