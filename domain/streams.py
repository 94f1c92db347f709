"""The streams in the log, and an event as a follower of the whole log meets it."""

import builtins
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

import orjson

from domain.events import Event
from scoresheet.record.canonical import Json, canonical

EventT = TypeVar("EventT", bound=Event)

StreamKind = Literal["match", "player", "name", "site"]


def stream_name(kind: StreamKind, key: str) -> str:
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
