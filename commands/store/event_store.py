"""The log, for async code. The recorders block, so they run on threads."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate
from time import monotonic, perf_counter
from typing import TypeVar

import structlog
from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresDatastore
from eventsourcing.sqlite import SQLiteDatastore

from commands.histogram import SECONDS, SIZES, Histogram
from commands.store.batcher import Batcher
from commands.store.postgres import PostgresRecorder
from commands.store.recorder import Recorder, Row, Span
from commands.store.sqlite import SQLiteRecorder
from domain.events import Event
from domain.record.entry import Entry
from domain.refusals import Unavailable
from domain.streams import Batch, Logged, stored_plainly

T = TypeVar("T")

PAGE = 1000
PATIENCE_S = 4.0
_STRETCH = 100_000
_LULL_S = 0.05

log = structlog.get_logger()


class VersionTakenError(Exception):
    """Somebody else appended to one of these streams first. None of the events was stored."""


class EventStore:
    def __init__(
        self, datastore: SQLiteDatastore | PostgresDatastore, on_commit: Callable[[int], None]
    ) -> None:
        self._recorder: Recorder = (
            SQLiteRecorder(datastore)
            if isinstance(datastore, SQLiteDatastore)
            else PostgresRecorder(datastore)
        )
        self._on_commit = on_commit
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(3, "store-reader")
        self._appends = Batcher(self._commit_group)
        self._reads = Batcher(self._read_group)
        self._checks = Batcher(self._check_group)
        self.commit_seconds = Histogram(SECONDS)
        self.commit_sizes = Histogram(SIZES)
        self.failed_commits = 0
        """`Uptime` goes by this, since a full disk passes `check_writable`."""
        self._committed_at = -_LULL_S

    def is_busy(self) -> bool:
        """Whether this process is in the midst of carrying out commands."""
        return monotonic() - self._committed_at < _LULL_S

    def set_up(self, tables: Sequence[str] = ()) -> None:
        """Create the log, and the plain tables that live beside it."""
        self._recorder.set_up(tables)

    async def close(self) -> None:
        await self._appends.idle()
        await self._reads.idle()
        await self._checks.idle()
        for threads in (self._writer, self._readers):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)

    # The log

    async def append(self, events: Sequence[StoredEvent]) -> int:
        """Commit one command's events, all or none, and return the position of the last."""
        return await self._appends.ask(events)

    async def check_writable(self) -> None:
        """Append nothing, which still has to wait for whatever a real append would."""
        # Anyone may ask through /readyz, so however many do, moves wait behind only one.
        await self._checks.ask(None)

    async def read(self, stream: str, after: int = 0, limit: int = PAGE) -> list[Logged]:
        return await self._reads.ask(Span(stream, after, limit))

    async def read_all(self, stream: str, after: int = 0) -> list[Logged]:
        events = page = await self.read(stream, after)
        while len(page) == PAGE:
            page = await self.read(stream, events[-1].version)
            events += page
        return events

    async def read_last(self, stream: str) -> list[Logged]:
        """The last event of a stream, if it has any."""
        select = partial(self._recorder.select_events, stream, desc=True, limit=1)
        last = await self._on(self._readers, select)
        # The library's events carry no position, so the one that it names is read again.
        return await self.read(stream, last[0].originator_version - 1, 1) if last else []

    async def follow(self, after: int, limit: int = PAGE) -> list[Logged]:
        """The events of a `batch` of every type."""
        return list((await self.batch(after, limit=limit)).events)

    async def batch(self, after: int, types: Sequence[str] = (), limit: int = PAGE) -> Batch:
        """The next stretch of the log: all its events, or only those of some types."""
        return await self._on(self._readers, partial(self._select_batch, after, types, limit))

    async def batches(
        self, after: int, types: Sequence[str] = (), limit: int = PAGE
    ) -> AsyncIterator[Batch]:
        """One `batch` after another, up to the head of the log."""
        more = True
        while more:
            yield (batch := await self.batch(after, types, limit))
            after, more = batch.through, batch.more

    async def position(self) -> int:
        return await self._on(self._readers, self._recorder.max_notification_id) or 0

    async def heads(self, after: int) -> Sequence[Row]:
        return await self._on(self._readers, partial(self._recorder.select_heads, after))

    # The plain tables

    async def query(self, sql: str, *values: object) -> Sequence[Row]:
        return await self._on(self._readers, partial(self._recorder.run, sql, values, commit=False))

    async def execute(self, sql: str, *values: object) -> Sequence[Row]:
        """Write, and answer with what the statement has `RETURNING`."""
        threads = self._writer if self._recorder.single_writer else self._readers
        return await self._on(threads, partial(self._recorder.run, sql, values, commit=True))

    def _select_batch(self, after: int, types: Sequence[str], limit: int) -> Batch:
        head = self._recorder.max_notification_id() or 0
        # No index serves a search by type, so each looks at only so much of the log.
        last = min(head, after + _STRETCH) if types else head
        if last <= after:
            return Batch((), after, more=False)
        events = self._recorder.select_stretch(after, last, limit, types)
        through = events[-1].position if len(events) == limit else last
        return Batch(events, through, more=through < head)

    async def _check_group(self, askers: Sequence[None]) -> Sequence[None]:
        await self._on(self._writer, partial(self._recorder.insert_events, []))
        return askers

    async def _read_group(self, spans: Sequence[Span]) -> Sequence[list[Logged]]:
        return await self._on(self._readers, partial(self._recorder.select_spans, spans))

    async def _commit_group(
        self, commands: Sequence[Sequence[StoredEvent]]
    ) -> Sequence[int | Exception]:
        began = perf_counter()
        try:
            answers = await self._on(self._writer, partial(self._insert, commands))
        except Unavailable:
            self.failed_commits += 1
            raise
        self.commit_seconds.observe(perf_counter() - began)
        self.commit_sizes.observe(len(commands))
        self._committed_at = monotonic()
        if positions := [answer for answer in answers if isinstance(answer, int)]:
            self._on_commit(max(positions))
        return answers

    def _insert(self, commands: Sequence[Sequence[StoredEvent]]) -> list[int | Exception]:
        try:
            positions = self._recorder.insert_events([e for events in commands for e in events])
        except IntegrityError:
            if len(commands) == 1:
                return [VersionTakenError()]
            # Halve the group until the loser stands alone, so that nobody else fails with it.
            middle = len(commands) // 2
            return self._insert(commands[:middle]) + self._insert(commands[middle:])
        assert positions is not None
        return [positions[count - 1] for count in accumulate(map(len, commands))]

    async def _on(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(PATIENCE_S):
                return await asyncio.get_running_loop().run_in_executor(threads, work)
        except (PersistenceError, TimeoutError) as error:
            log.warning("store_away", cause=str(error) or "no answer in time")
            raise Unavailable(
                "store_away",
                "The event store is not answering. Send the request again, under the same id:"
                " if it did get through, you will get its first answer.",
            ) from error


def plain_event(stream: str, version: int, event: Event, at: int) -> StoredEvent:
    """An event outside any match, ready to append."""
    return StoredEvent(stream, version, event.name, stored_plainly(event, at))


def match_events(stream: str, entries: Sequence[Entry]) -> list[StoredEvent]:
    """A match's entries, ready to append."""
    return [StoredEvent(stream, e.version, e.event["type"], e.stored()) for e in entries]
