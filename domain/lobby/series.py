"""A series: several matches between two players, offered at once, with colours alternating."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from domain.events import Event
from domain.forms import Id
from domain.match.commands import AskedTerms
from domain.match.state import Match
from domain.streams import Aggregate
from scoresheet.record.canonical import Json


class NewSeries(AskedTerms):
    """The terms of every match in a series. You have seat 0 in the first."""

    opponent: Id
    count: Annotated[int, Field(ge=2, le=6, multiple_of=2)] = 2
    """How many matches: 2, 4 or 6."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeriesOffered(Event):
    name = "series_offered"

    host: str
    opponent: str
    matches: tuple[str, ...]


def _evolve(_: SeriesOffered | None, event: Event, __: int) -> SeriesOffered | None:
    return event if isinstance(event, SeriesOffered) else None


SERIES = Aggregate[SeriesOffered | None]("series", None, (SeriesOffered,), _evolve)


def seats_in(number: int, opponent: str) -> list[Json | Literal["me"]]:
    """For the match with this number, counted from 1."""
    return ["me", {"player": opponent}] if number % 2 else [{"player": opponent}, "me"]


def due_to_start(matches: Sequence[Match]) -> list[Match]:
    """What accepting starts: all that wait, or else one at a time if they need a player there."""
    waiting = [match for match in matches if match.status == "waiting"]
    if not any(map(_needs_presence, waiting)):
        return waiting
    return [] if any(match.status == "playing" for match in matches) else waiting[:1]


def _needs_presence(match: Match) -> bool:
    clock = match.terms.clock
    return clock.live if clock else match.rules.customs.abandoned_after_ms is not None
