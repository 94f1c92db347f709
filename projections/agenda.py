"""The workers' agenda: when each running match next falls due, and which wait for a bot.

It only says where to look. The match's own stream decides whether anything is really due.
"""

from collections.abc import Sequence

from domain.boards.events import ResizeDeclined, ResizeOffered
from domain.match.events import DrawDeclined, DrawOffered, MatchCreated, MatchEnded, SeatTaken
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.heads import heads
from projections.projection import Projection, Row, Transaction

AGENDA_SUBJECT = "scoresheet.agenda"
"""An empty message on the bus, each time that the agenda has moved."""

_BOT_AWAITED = "(turn | offered) & bots <> 0"
_OFFERS = (DrawOffered.name, ResizeOffered.name)
_REFUSALS = (DrawDeclined.name, ResizeDeclined.name)


class Agenda(Projection):
    name = "agenda"
    version = 1
    busy_gather_s = 0.1  # Bots and flags wait on it.

    def __init__(self) -> None:
        self._matches = self.table("matches")

    def tables(self) -> Sequence[str]:
        matches = self._matches
        return (
            # Sets of seats, as bits: those on turn, those with an offer to answer, and the bots.
            f"""CREATE TABLE {matches} (
                id TEXT PRIMARY KEY,
                version INTEGER NOT NULL DEFAULT 0,
                due BIGINT,
                turn INTEGER NOT NULL DEFAULT 0,
                offered INTEGER NOT NULL DEFAULT 0,
                bots INTEGER NOT NULL DEFAULT 0
            )""",
            f"CREATE INDEX {matches}_due ON {matches} (due) WHERE due IS NOT NULL",
            f"CREATE INDEX {matches}_bots ON {matches} (id) WHERE {_BOT_AWAITED}",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        ended = {logged.stream for logged in events if logged.type == MatchEnded.name}
        tx.run_many(
            f"DELETE FROM {self._matches} WHERE id = ?",
            ([stream.partition("/")[2]] for stream in ended),
        )
        events = [logged for logged in events if logged.stream not in ended]
        created = ([logged.key] for logged in events if logged.type == MatchCreated.name)
        tx.insert(self._matches, ["id"], created)
        for logged in events:
            if logged.type == SeatTaken.name and (taken := logged.read(SeatTaken)).bot:
                seat_bot = f"UPDATE {self._matches} SET bots = bots | ? WHERE id = ?"
                tx.run(seat_bot, [1 << taken.seat, logged.key])
            elif logged.type in _OFFERS or logged.type in _REFUSALS:
                # A move declines an offer too. That is not worth a write: the stream will say so.
                seats = ~(1 << logged.event["seat"]) if logged.type in _OFFERS else 0
                tx.run(f"UPDATE {self._matches} SET offered = ? WHERE id = ?", [seats, logged.key])
        tx.upsert(
            self._matches,
            ["id"],
            ["version", "due", "turn"],
            (
                (key, head.version, coming.get("due"), sum(1 << seat for seat in coming["turn"]))
                for key, head in heads(events).items()
                for coming in [head.event["next"]]
            ),
        )

    async def due(self, database: ReadDatabase, now: int, limit: int) -> Sequence[Row]:
        """The `id` and `version` of the matches in which something has fallen due."""
        return await database.query(
            f"SELECT id, version FROM {self._matches} WHERE due <= ? ORDER BY due LIMIT ?",
            [now, limit],
        )

    async def count_due(self, database: ReadDatabase, now: int) -> int:
        sql = f"SELECT COUNT(*) AS due FROM {self._matches} WHERE due <= ?"
        return int((await database.query(sql, [now]))[0]["due"])

    async def waiting_for_bots(self, database: ReadDatabase) -> dict[str, int]:
        """The version of each match in which a bot is on turn, or may have an offer to answer."""
        rows = await database.query(f"SELECT id, version FROM {self._matches} WHERE {_BOT_AWAITED}")
        return {row["id"]: row["version"] for row in rows}
