"""The workers' agenda: when each running match next falls due, and which wait for a bot.

It only says where to look. The match's own stream decides whether anything is really due.
"""

from collections.abc import Sequence

from domain.match.events import MatchCreated, MatchEnded, SeatTaken
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.projection import Projection, Row, Transaction


class Agenda(Projection):
    name = "agenda"
    version = 1

    def __init__(self) -> None:
        self._matches = self.table("matches")

    def tables(self) -> Sequence[str]:
        matches = self._matches
        return (
            # `turn` and `bots` are sets of seats, as bits.
            f"""CREATE TABLE {matches} (
                id TEXT PRIMARY KEY,
                version INTEGER NOT NULL DEFAULT 0,
                due BIGINT,
                turn INTEGER NOT NULL DEFAULT 0,
                bots INTEGER NOT NULL DEFAULT 0
            )""",
            f"CREATE INDEX {matches}_due ON {matches} (due) WHERE due IS NOT NULL",
            f"CREATE INDEX {matches}_bots ON {matches} (id) WHERE turn & bots <> 0",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        latest: dict[str, Logged] = {}
        for logged in events:
            if logged.type == MatchCreated.name:
                tx.run(f"INSERT INTO {self._matches} (id) VALUES (?)", [logged.key])
            elif logged.type == SeatTaken.name and (taken := logged.read(SeatTaken)).bot:
                seat_bot = f"UPDATE {self._matches} SET bots = bots | ? WHERE id = ?"
                tx.run(seat_bot, [1 << taken.seat, logged.key])
            elif logged.type == MatchEnded.name:
                tx.run(f"DELETE FROM {self._matches} WHERE id = ?", [logged.key])
            if logged.kind == "match":
                latest[logged.key] = logged
        tx.run_many(
            f"UPDATE {self._matches} SET version = ?, due = ?, turn = ? WHERE id = ?",
            (
                (last.version, coming.get("due"), sum(1 << seat for seat in coming["turn"]), key)
                for key, last in latest.items()
                if (coming := last.event.get("next"))
            ),
        )

    async def due(self, database: ReadDatabase, now: int, limit: int) -> Sequence[Row]:
        """The `id` and `version` of the matches in which something has fallen due."""
        return await database.query(
            f"SELECT id, version FROM {self._matches} WHERE due <= ? ORDER BY due LIMIT ?",
            [now, limit],
        )

    async def waiting_for_bots(self, database: ReadDatabase) -> list[str]:
        rows = await database.query(f"SELECT id FROM {self._matches} WHERE turn & bots <> 0")
        return [row["id"] for row in rows]
