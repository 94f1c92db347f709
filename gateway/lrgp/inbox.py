"""Reading an inbox."""

import asyncio
import re
from contextlib import suppress

from commands.store.event_store import EventStore
from domain.refusals import Unavailable, Unreadable
from domain.streams import stream_name
from gateway.lrgp.envelope import pack, unpack, wire_id
from gateway.lrgp.inbox_index import InboxIndex, session_in
from gateway.lrgp.letters import Letter, Story, letter_for
from gateway.lrgp.sessions import Session
from projections.database import ReadDatabase
from projections.projection import Row
from scoresheet.record.canonical import Json

LEVEL_WITHIN_S = 1.0


class Inbox:
    def __init__(self, store: EventStore, database: ReadDatabase, index: InboxIndex) -> None:
        self._store = store
        self._database = database
        self._index = index

    async def position(self, at_least: int = 0) -> int:
        return await self._database.wait_for(self._index, at_least)

    async def try_to_level(self) -> None:
        """Asking again is dear over a radio, so wait a moment for all that has been committed."""
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(LEVEL_WITHIN_S):
                await self.position(await self._store.position())

    async def page(self, owner: str, after: int, limit: int) -> tuple[list[Json], int]:
        """The next items, and how far the inbox has been read. There are none only at its end."""
        select = (
            f"SELECT * FROM {self._index.letters} LEFT JOIN {self._index.sessions} USING (match_id)"
            " WHERE owner = ? AND position > ? ORDER BY position LIMIT ?"
        )
        items: list[Json] = []
        while not items and (rows := await self._database.query(select, [owner, after, limit])):
            stories = await self._stories({row["match_id"] for row in rows} - {None})
            for row in rows:
                if letter := _letter(row, stories):
                    items.append(_item(letter, row))
            after = rows[-1]["position"]
        return items, after

    async def owners_with_news(self, after: int) -> set[str]:
        select = f"SELECT DISTINCT owner FROM {self._index.letters} WHERE position > ?"
        return {row["owner"] for row in await self._database.query(select, [after])}

    async def session_of(self, player: str, session_id: str) -> Session | None:
        await self.position()
        rows = await self._database.query(
            f"SELECT * FROM {self._index.sessions}"
            " WHERE id = ? AND ? IN (challenger, challenged) ORDER BY match_id",
            [session_id, player],
        )
        return session_in(rows[0]) if rows else None

    async def _stories(self, matches: set[str]) -> dict[str, Story]:
        streams = (stream_name("match", match) for match in matches)
        stories = await asyncio.gather(*map(self._store.read_all, streams))
        return dict(zip(matches, map(Story, stories), strict=True))


def read_cursor(cursor: str | None) -> int:
    if cursor and not re.fullmatch(r"[0-9]{1,15}", cursor):
        raise Unreadable("bad_cursor", "Send a `next`, or an item's `cursor`, as the cursor.")
    return int(cursor or 0)


def _letter(row: Row, stories: dict[str, Story]) -> Letter | None:
    if row["match_id"] is None:
        return Letter.of_error(row["sender"], unpack(bytes.fromhex(row["envelope"])))
    return letter_for(row["owner"], session_in(row), stories[row["match_id"]], row["version"])


def _item(letter: Letter, row: Row) -> Json:
    return {
        "from": wire_id(letter.sender),
        "envelope": pack(letter.envelope).hex(),
        "text": letter.text,
        "cursor": str(row["position"]),
        "match": row["match_id"],
    }
