"""Loads and changes the streams outside matches: members, names, invites and the like."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cachetools import LRUCache
from eventsourcing.persistence import StoredEvent

from commands.bus import STREAMS_SUBJECT, Bus
from commands.store.event_store import EventStore, VersionTakenError, plain_event
from commands.wall_clock import Now
from domain.events import Event
from domain.streams import Aggregate, Logged, stream_name

StateT = TypeVar("StateT")
T = TypeVar("T")

CACHED_STREAMS = 100_000


@dataclass(frozen=True, slots=True)
class Stream(Generic[StateT]):
    """One stream as it stood when it was read. Version 0 is a stream with no events."""

    name: str
    version: int
    position: int
    state: StateT


class Changes:
    """The events of one command, in however many streams. They commit together or not at all."""

    def __init__(self, at: int) -> None:
        self.at = at
        self.stored: list[StoredEvent] = []
        self._versions: dict[str, int] = {}

    def add(self, stream: Stream[Any], *events: Event) -> None:
        """The commit fails, and the command is decided again, if the stream has moved on."""
        for event in events:
            version = self._versions.get(stream.name, stream.version) + 1
            self._versions[stream.name] = version
            self.stored.append(plain_event(stream.name, version, event, self.at))

    @property
    def streams(self) -> Sequence[str]:
        return list(self._versions)


@dataclass(slots=True)
class _Cached:
    stream: Stream[Any]
    hints: int = 1
    """Counts the news that it has moved, so that news during a read is not lost."""
    read_at_hint: int = 0


class Streams:
    def __init__(self, store: EventStore, bus: Bus, now: Now) -> None:
        self._store = store
        self._bus = bus
        self._now = now
        self._cache = LRUCache[str, _Cached](CACHED_STREAMS)
        self._swept_to: int | None = None
        self._listeners: list[Callable[[str], None]] = []
        bus.subscribe(STREAMS_SUBJECT, self._on_hint)

    async def load(self, aggregate: Aggregate[StateT], key: str) -> Stream[StateT]:
        """With every event that any process has committed. Decide on nothing less."""
        if self._swept_to is None:
            self._swept_to = await self._store.position()
        name = stream_name(aggregate.kind, key)
        cached = self._cache.get(name)
        if cached is None:
            cached = self._cache[name] = _Cached(Stream(name, 0, 0, aggregate.initial))
        hints, stream = cached.hints, cached.stream
        for logged in await self._unread(aggregate, stream):
            stream = Stream(
                name, logged.version, logged.position, aggregate.after(stream.state, logged)
            )
        if stream.version >= cached.stream.version:
            cached.stream, cached.read_at_hint = stream, hints
        return stream

    async def recent(self, aggregate: Aggregate[StateT], key: str) -> Stream[StateT]:
        """From memory, for hot paths. It may miss the last second of another process's commits."""
        cached = self._cache.get(stream_name(aggregate.kind, key))
        if cached and cached.read_at_hint == cached.hints:
            return cached.stream
        return await self.load(aggregate, key)

    async def commit(self, decide: Callable[[Changes], Awaitable[T]]) -> tuple[T, int]:
        """Run `decide`, which loads streams and adds events, until its events go in unopposed.

        Returns what it returned and the log position. Since it may run again, anything else that
        it writes must be safe to write twice, and harmless if the events never follow.
        """
        while True:
            changes = Changes(self._now())
            result = await decide(changes)
            if not changes.stored:
                return result, await self._store.position()
            if position := await self.append(changes):
                return result, position

    async def amend(
        self,
        aggregate: Aggregate[StateT],
        key: str,
        events_for: Callable[[StateT, int], Iterable[Event]],
    ) -> int:
        """A `commit` to one stream, decided from its state and the time. The log position."""

        async def decide(changes: Changes) -> None:
            stream = await self.load(aggregate, key)
            changes.add(stream, *events_for(stream.state, changes.at))

        return (await self.commit(decide))[1]

    async def append(self, changes: Changes) -> int:
        """One try at a commit. Its log position, or 0 if one of its streams had moved on."""
        try:
            position = await self._store.append(changes.stored)
        except VersionTakenError:
            position = await self._own_first_attempt(changes)
        if position:
            self.announce(changes)
        return position

    def announce(self, changes: Changes) -> None:
        """Tell every process's cache of changes that have been committed."""
        if changes.streams:
            self._bus.publish(STREAMS_SUBJECT, "\n".join(changes.streams).encode())

    def listen(self, listener: Callable[[str], None]) -> None:
        """Hear the name of each stream that moves, at least once. It must not block."""
        self._listeners.append(listener)

    async def sweep(self) -> None:
        """Find what the bus failed to mention."""
        if self._swept_to is not None:
            for head in await self._store.heads(self._swept_to):
                self._swept_to = max(self._swept_to, head["position"])
                cached = self._cache.get(head["stream"])
                if cached and cached.stream.version < head["version"]:
                    cached.hints += 1
                self._tell(head["stream"])

    async def _unread(self, aggregate: Aggregate[StateT], stream: Stream[StateT]) -> list[Logged]:
        if aggregate.latest_only:
            return [
                e for e in await self._store.read_last(stream.name) if e.version > stream.version
            ]
        return await self._store.read_all(stream.name, stream.version)

    async def _own_first_attempt(self, changes: Changes) -> int:
        """An append that had to be retried can collide with itself. Its position if so, else 0."""
        position = 0
        for event in changes.stored:
            found = await self._store.read(
                str(event.originator_id), event.originator_version - 1, 1
            )
            if not found or found[0].stored != event.state:
                return 0
            position = found[0].position
        return position

    def _on_hint(self, message: bytes) -> None:
        for name in message.decode(errors="replace").split("\n"):
            if cached := self._cache.get(name):
                cached.hints += 1
            self._tell(name)

    def _tell(self, name: str) -> None:
        for listener in self._listeners:
            listener(name)
