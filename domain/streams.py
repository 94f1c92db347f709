"""The streams in the log, and an event as a follower of the whole log meets it."""

import builtins
from collections.abc import Callable, Sequence
from dataclasses import dataclass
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


class _PublicPart:
    """A `cached_property` without the lock, which costs as much as the parsing that it guards."""

    def __get__(self, logged: "Logged | None", _: type | None = None) -> Json:
        if logged is None:
            raise AttributeError("event")
        event: Json = orjson.loads(logged.stored.partition(b"\n")[0])["event"]
        logged.__dict__["event"] = event
        return event


@dataclass(frozen=True, init=False)
class Logged:
    position: int
    stream: str
    version: int
    type: str
    stored: bytes

    event = _PublicPart()
    """The public part. It is parsed on demand, since most followers skip most events."""

    def __init__(self, position: int, stream: str, version: int, type: str, stored: bytes) -> None:
        # A rebuild makes millions, and a frozen dataclass's own way is several times slower.
        own = self.__dict__
        own["position"], own["stream"], own["version"] = position, stream, version
        own["type"], own["stored"] = type, stored

    @property
    def kind(self) -> str:
        return self.stream.partition("/")[0]

    @property
    def key(self) -> str:
        """The id of the match or player whose stream this is."""
        return self.stream.partition("/")[2]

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
