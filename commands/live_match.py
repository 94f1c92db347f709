"""One match in memory: a cache of its stream, which moves only on committed events."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from commands.store.event_store import PAGE, EventStore
from domain.catalogue import Catalogue
from domain.match.state import Match
from domain.record.entry import Entry
from domain.record.sheet import Draft, Sheet
from domain.streams import stream_name
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Update:
    """Some entries, with the match and its head as they stood when these were handed over."""

    entries: Sequence[Entry]
    match: Match
    head: str


Follower = Callable[[Update], None]


class LiveMatch:
    def __init__(self, store: EventStore, catalogue: Catalogue, match_id: str) -> None:
        self._store = store
        self.stream = stream_name("match", match_id)
        self.sheet = Sheet(catalogue, match_id)
        self.position = 0
        """The log position of the head."""
        self.turnstile = asyncio.Lock()
        """The store would take version 9 after version 2, so commands pass one at a time."""
        self.followers: list[Follower] = []
        self.bystanders: list[Callable[[Json], None]] = []
        """They hear the asides: frames about the match that are no part of its record."""

    def now(self, entries: Sequence[Entry] = ()) -> Update:
        return Update(entries, self.sheet.match, self.sheet.head)

    def committed(self, draft: Draft, position: int) -> None:
        # A catch-up may have read these very entries while their commit was being reported.
        if self.sheet.version < draft.entries[0].version:
            self.sheet.accept(draft.entries, draft.match)
            self._advanced(draft.entries, position)

    async def catch_up(self) -> bool:
        """Take in what other processes have committed, and say whether there was anything."""
        began_at = after = self.sheet.version
        command: list[Entry] = []
        while page := await self._store.read(self.stream, after):
            for logged in page:
                command.append(Entry.from_stored(logged.stored))
                if command[-1].ends_command:
                    if self.sheet.version < command[0].version:
                        self.sheet.replay(command)
                        self._advanced(command, logged.position)
                    command = []
            if len(page) < PAGE:
                break
            after = page[-1].version
        return self.sheet.version > began_at

    async def entries(self, after: int, limit: int) -> list[Entry]:
        page = await self._store.read(self.stream, after, limit)
        return [Entry.from_stored(logged.stored) for logged in page]

    async def entries_through(self, version: int) -> list[Entry]:
        """From the first to that version, however many more are committed meanwhile."""
        return [
            entry
            for after in range(0, version, PAGE)
            for entry in await self.entries(after, min(PAGE, version - after))
        ]

    async def command_at(self, first_version: int) -> tuple[list[Entry], int]:
        """The entries of one earlier command, and the log position of its last."""
        entries: list[Entry] = []
        while True:
            for logged in await self._store.read(self.stream, first_version - 1 + len(entries), 16):
                entries.append(Entry.from_stored(logged.stored))
                if entries[-1].ends_command:
                    return entries, logged.position

    def _advanced(self, entries: Sequence[Entry], position: int) -> None:
        self.position = position
        update = self.now(entries)
        for follower in tuple(self.followers):
            follower(update)
