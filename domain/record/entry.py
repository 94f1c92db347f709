"""One entry of a record, and the bytes in which it is stored and sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import orjson

from scoresheet.record.canonical import Json, canonical

RECORD_FORMAT = "scoresheet-record/1"


@dataclass(frozen=True, slots=True)
class Entry:
    event: Json
    hash: str
    public: bytes
    """The entry as everyone may see it. It is encoded once, and these bytes are what travels."""
    parts: Sequence[Json | None] = ()
    """`{"salt", "data"}` for each of the event's sealed parts, or None where it is not known."""

    @property
    def version(self) -> int:
        version: int = self.event["version"]
        return version

    @property
    def ends_command(self) -> bool:
        return "next" in self.event

    def stored(self) -> bytes:
        # Canonical JSON never holds a raw newline, so the first one divides public from sealed.
        return self.public + b"\n" + canonical(self.parts) if self.parts else self.public

    @classmethod
    def from_stored(cls, stored: bytes) -> Self:
        public, _, sealed = stored.partition(b"\n")
        entry = orjson.loads(public)
        return cls(entry["event"], entry["hash"], public, orjson.loads(sealed) if sealed else ())
