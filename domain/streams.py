"""The streams in the log, and an event as a follower of the whole log meets it."""

import builtins
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import orjson

from domain.events import Event
from scoresheet.record.canonical import Json, canonical

StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event)


def stream_name(kind: str, key: str) -> str:
    return f"{kind}/{key}"


def stored_plainly(event: Event, at: int) -> bytes:
    """The bytes of an event outside any match: the shape of an entry, with no chain."""
    fields = {"type": event.name, "schema": event.schema, "at": at, "data": event.data()}
    return canonical({"event": fields})


@dataclass(frozen=True)
class Logged:
    position: int
    stream: str
    version: int
    type: str
    stored: bytes

    @property
    def kind(self) -> str:
        return self.stream.partition("/")[0]

    @property
    def key(self) -> str:
        """The id of the match or player whose stream this is."""
        return self.stream.partition("/")[2]

    @cached_property
    def event(self) -> Json:
        """The public part. It is parsed on demand, since most followers skip most events."""
        event: Json = orjson.loads(self.stored.partition(b"\n")[0])["event"]
        return event

    def read(self, kind: builtins.type[EventT]) -> EventT:
        return kind.read(self.event["data"], self.event["schema"], self.event.get("seat"))


@dataclass(frozen=True, slots=True)
class Batch:
    """A stretch of the log, less any events that its reader did not want."""

    events: Sequence[Logged]
    through: int
    """The position at which the stretch ends."""
    more: bool


@dataclass(frozen=True)
class Aggregate(Generic[StateT]):
    """A kind of stream outside matches: its events, and the immutable state that they fold into."""

    kind: str
    initial: StateT
    events: tuple[type[Event], ...]
    evolve: Callable[[StateT, Event, int], StateT]
    """From a state, an event and its time."""
    latest_only: bool = False
    """Each event restates all that still matters, so however long the stream, one is read."""

    def after(self, state: StateT, logged: Logged) -> StateT:
        kind = next(kind for kind in self.events if kind.name == logged.type)
        return self.evolve(state, logged.read(kind), logged.event["at"])
