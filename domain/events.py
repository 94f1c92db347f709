"""What every event has in common, and the one that every game records."""

from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar, Self

from scoresheet.record.canonical import Json


class Tempo(Enum):
    """What an event means to the match's clocks, whatever it means to the game."""

    NOTE = auto()
    """A fact that is nobody's act, such as a lost connection."""
    ASIDE = auto()
    """An act outside the flow of play, such as an offer. It hands nobody a fresh delay."""
    STEP = auto()
    """Play goes on, as by a roll or a double. Delays start afresh."""
    MOVE = auto()
    """A step that counts as a move, and earns an increment."""


@dataclass(frozen=True, slots=True)
class Secret:
    """A part of an event that only some seats may see before the match ends.

    The keys `command` and `given` are the record's own, so a game's `data` uses neither.
    """

    to: tuple[int, ...]
    data: Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """A fact. The fields that a subclass adds are its `data`, so they hold JSON values only.

    A field with a default is written only when it differs, so adding one changes no old record.
    Any other change of shape needs a new `schema` and an `upcast`.
    """

    name: ClassVar[str]
    """Written by hand and stored, so that moving or renaming the class changes nothing."""
    schema: ClassVar[int] = 1
    tempo: ClassVar[Tempo] = Tempo.STEP
    is_offer: ClassVar[bool] = False
    """An offer that may be left unanswered. An `Answer` decided before it was made is stale."""
    fixes_terms: ClassVar[bool] = True
    """Play has begun with it, so the host can no longer change the terms."""

    seat: int | None = None
    secrets: tuple[Secret, ...] = ()

    def data(self) -> Json:
        kind: type = type(self)
        return {
            name: value
            for name, default in _data_fields(kind)
            if (value := getattr(self, name)) != default
        }

    @classmethod
    def upcast(cls, data: Json, from_schema: int) -> Json:
        """Rewrite data of an older schema in the next one."""
        raise ValueError(f"{cls.name} has no schema {from_schema}")

    @classmethod
    def current(cls, data: Json, schema: int) -> Json:
        """Stored data, in today's schema."""
        if schema > cls.schema:
            raise ValueError(f"schema {schema} of {cls.name} is newer than this program")
        for older in range(schema, cls.schema):
            data = cls.upcast(data, older)
        return data

    @classmethod
    def read(
        cls, data: Json, schema: int, seat: int | None = None, secrets: tuple[Secret, ...] = ()
    ) -> Self:
        values = {name: _frozen(value) for name, value in cls.current(data, schema).items()}
        return cls(seat=seat, secrets=secrets, **values)


@dataclass(frozen=True, slots=True, kw_only=True)
class MovePlayed(Event):
    """A move in its one canonical spelling. A game may subclass this to record more."""

    name = "move_played"
    tempo = Tempo.MOVE

    seat: int
    move: str
    forced: bool = False
    """Played by the server, because the seat had no choice."""


@cache
def _data_fields(kind: type) -> tuple[tuple[str, object], ...]:
    own = (field for field in fields(kind) if field.name not in ("seat", "secrets"))
    return tuple((field.name, field.default) for field in own)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
