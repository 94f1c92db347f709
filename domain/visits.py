"""The days on which a member came by."""

from dataclasses import dataclass
from datetime import date

from domain.events import Event
from domain.streams import Aggregate
from domain.time_off import local_time


@dataclass(frozen=True, slots=True, kw_only=True)
class Visited(Event):
    name = "visited"

    player: str
    day: str
    """The date in the member's own time zone."""


def visit(last: date, player: str, at: int, zone: str | None) -> list[Event]:
    today = local_time(at, zone).date()
    return [Visited(player=player, day=today.isoformat())] if today > last else []


def _evolve(last: date, event: Event, _: int) -> date:
    return date.fromisoformat(event.day) if isinstance(event, Visited) else last


VISITS = Aggregate("visits", date.min, (Visited,), _evolve, latest_only=True)
"""Keyed by the player's id. Its state is the day of the latest visit."""
