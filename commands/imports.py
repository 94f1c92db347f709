"""Imports a file of games, a few at a time, without keeping anybody else waiting."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import TypeVar
from uuid import uuid4

from commands.headings import Headings
from commands.live_match import Update
from commands.live_matches import LiveMatches
from commands.once import Once
from commands.orders import Order, derived_id
from commands.store.event_store import match_events
from commands.streams import Changes, Streams
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from domain.files.format import FileFormat
from domain.files.importing import games_in, heading_of, transcribe
from domain.files.transcript import FaultError, Heading, Transcript
from domain.match.state import Match
from domain.members import Player
from domain.record.entry import Entry
from domain.record.sheet import Sheet
from domain.refusals import Conflict
from scoresheet.record.canonical import Json
from scoresheet.record.signatures import Signer

T = TypeVar("T")

MAX_AT_ONCE = 4
"""One player's imports on one gateway, each of which holds its file in memory."""
_BATCH_EVENTS = 500
"""Players' moves wait for the store while it appends these."""
_BATCH_GAMES = 50
_STRETCH_S = 0.001

_Games = Iterator[tuple[int, Transcript | FaultError]]


@dataclass(frozen=True, slots=True)
class Batch:
    """Some of a file's games, committed."""

    matches: Sequence[Update]
    problems: Sequence[Json]
    position: int


class Imports:
    def __init__(
        self,
        *,
        streams: Streams,
        live: LiveMatches,
        headings: Headings,
        catalogue: Catalogue,
        signer: Signer,
        now: Now,
    ) -> None:
        self._streams = streams
        self._live = live
        self._headings = headings
        self._catalogue = catalogue
        self._signer = signer
        self._now = now
        self._running = Counter[str]()
        self._thread = asyncio.Lock()
        self._gave_way_at = 0.0

    async def take_in(
        self, importer: Player, reader: FileFormat, data: bytes, key: str | None
    ) -> AsyncGenerator[Batch, None]:
        """A key decides the matches' ids, so a repeat also finishes an import that was cut off."""
        once = Once(importer.id, key, ["import", reader.rules.slug, sha256(data).hexdigest()])
        import_id = str(uuid4()) if key is None else derived_id("import", importer.id, key)
        with self._counted(importer):
            await once.earlier(self._streams)
            # Read through first, so that a file of too many games is refused with none stored.
            await self._apart(partial(self._read_through, reader, data))
            games = enumerate(games_in(reader, data), 1)
            write_up = partial(self._write_up_some, importer, reader, import_id, games)
            while any(found := await self._apart(write_up)):
                written, problems = found
                updates, position = await self._streams.commit(
                    partial(self._add, once, import_id, written)
                )
                yield Batch(updates, problems, position)

    @contextmanager
    def _counted(self, importer: Player) -> Iterator[None]:
        if self._running[importer.id] >= MAX_AT_ONCE:
            detail = f"You have {MAX_AT_ONCE} imports going. Send this one when one has finished."
            raise Conflict("too_many_imports", detail, limit=MAX_AT_ONCE)
        self._running[importer.id] += 1
        try:
            yield
        finally:
            self._running -= Counter([importer.id])

    async def _apart(self, work: Callable[[], T]) -> T:
        # Imports take turns on one thread. More would only crowd the event loop off its core.
        async with self._thread:
            return await asyncio.to_thread(work)

    def _give_way(self) -> None:
        """Else the event loop would wait 5 ms for the interpreter each time that it wakes."""
        if time.perf_counter() - self._gave_way_at > _STRETCH_S:
            time.sleep(0)
            self._gave_way_at = time.perf_counter()

    def _read_through(self, reader: FileFormat, data: bytes) -> None:
        for _ in games_in(reader, data):
            self._give_way()

    def _write_up_some(
        self, importer: Player, reader: FileFormat, import_id: str, games: _Games
    ) -> tuple[list[tuple[Update, Heading]], list[Json]]:
        written: list[tuple[Update, Heading]] = []
        problems: list[Json] = []
        for number, game in games:
            try:
                if isinstance(game, FaultError):
                    raise game
                update = self._write_up(importer, reader, derived_id(import_id, number), game)
                written.append((update, heading_of(reader, game, update.match)))
            except FaultError as fault:
                problems.append(fault.as_problem(number))
            events = sum(len(update.entries) for update, _ in written)
            if events >= _BATCH_EVENTS or len(written) + len(problems) >= _BATCH_GAMES:
                break
        return written, problems

    def _write_up(
        self, importer: Player, reader: FileFormat, match_id: str, game: Transcript
    ) -> Update:
        sheet, at = Sheet(self._catalogue, match_id), self._now()
        entries: list[Entry] = []

        def send(body: Json, given: Json) -> Match:
            if entries:
                order = Order(None, body, given)
            else:
                terms = {name: value for name, value in body.items() if name != "type"}
                order = Order.to_create(self._catalogue, importer, terms, **given)
            draft = order.draft(sheet, at, self._signer)
            sheet.accept(draft.entries, draft.match)
            entries.extend(draft.entries)
            self._give_way()
            return draft.match

        return Update(entries, transcribe(reader, game, send), sheet.head)

    async def _add(
        self,
        once: Once,
        import_id: str,
        written: Sequence[tuple[Update, Heading]],
        changes: Changes,
    ) -> list[Update]:
        """Past the cache of matches, which is for those that are being played."""
        updates, headings = [], {}
        if written and not await once.earlier(self._streams):
            once.note(changes, import_id)
        for update, heading in written:
            live = self._live.get(update.match.id)
            await live.catch_up()
            if live.sheet.version:
                updates.append(live.now())
                continue
            updates.append(update)
            headings[update.match.id] = heading
            changes.stored += match_events(live.stream, update.entries)
        await self._headings.keep(headings)
        return updates
