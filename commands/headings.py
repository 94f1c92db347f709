"""The names and tags that came with imported games. Names are never in a match's stream."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from itertools import chain

import orjson

from commands.store.event_store import EventStore
from commands.store.placeholders import marks, rows_of_marks
from domain.files.transcript import Heading

TABLES = ("CREATE TABLE IF NOT EXISTS headings (match_id TEXT PRIMARY KEY, heading TEXT NOT NULL)",)


class Headings:
    def __init__(self, store: EventStore) -> None:
        self._store = store

    async def keep(self, headings: Mapping[str, Heading]) -> None:
        """Do it before the events: the heading of a match that never follows is never shown."""
        if rows := [(match, orjson.dumps(asdict(h)).decode()) for match, h in headings.items()]:
            await self._store.execute(
                f"INSERT INTO headings VALUES {rows_of_marks(rows)}"
                " ON CONFLICT (match_id) DO UPDATE SET heading = excluded.heading",
                *chain.from_iterable(rows),
            )

    async def of(self, matches: Iterable[str]) -> dict[str, Heading]:
        if not (wanted := list(matches)):
            return {}
        rows = await self._store.query(
            f"SELECT * FROM headings WHERE match_id IN {marks(wanted)}", *wanted
        )
        return {row["match_id"]: Heading(**orjson.loads(row["heading"])) for row in rows}
