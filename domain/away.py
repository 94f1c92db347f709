"""A member's allowance of days away. Only time that has not begun is ever given back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from domain.events import Event
from domain.refusals import Conflict, NotFound, Refused, quoted
from domain.time_controls import DAY_MS
from domain.time_off import local_time

DAYS_A_YEAR = 3
MAX_NOTICE_DAYS = 366


@dataclass(frozen=True, slots=True)
class Away:
    id: str
    start: int
    end: int
    years: tuple[int, ...]
    """For each day that it costs, the year that pays. A later change of zone cannot move them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AwayBooked(Event):
    name = "away_booked"

    player: str
    away: str
    start: int
    end: int
    years: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AwayCleared(Event):
    """A range that had begun now ends here, and keeps the cost of the days that it reached."""

    name = "away_cleared"

    player: str
    away: str
    days_used: int


def days_left(booked: Sequence[Away], year: int) -> int:
    return DAYS_A_YEAR - sum(away.years.count(year) for away in booked)


def book_away(
    booked: Sequence[Away], zone: str | None, player: str, id: str, span: tuple[int, int], now: int
) -> AwayBooked:
    # Starting in the past would rescue a deadline that has already been missed.
    start, end = max(span[0], now), span[1]
    if end <= start:
        raise Refused("bad_away", "Time away must end after it starts, and in the future.")
    if end > now + MAX_NOTICE_DAYS * DAY_MS:
        raise Refused("bad_away", f"Time away must end within {MAX_NOTICE_DAYS} days from now.")
    if any(away.start < end and start < away.end for away in booked):
        raise Conflict("away_overlaps", "You are already away for part of that. Clear it first.")
    years = _years_charged(start, end, zone)
    for year, days in Counter(years).items():
        if days > (left := days_left(booked, year)):
            detail = f"That takes {days} of your days away in {year}, and you have {left} left."
            raise Refused("away_spent", detail, days_left=left)
    return AwayBooked(player=player, away=id, start=start, end=end, years=years)


def clear_away(booked: Sequence[Away], player: str, id: str, now: int) -> AwayCleared:
    away = next((away for away in booked if away.id == id), None)
    if away is None:
        raise NotFound("unknown_away", f"You have no time away {quoted(id)}.")
    if away.end <= now:
        raise Conflict("away_over", "That time away is over, so its days are spent.")
    begun = max(0, -((away.start - now) // DAY_MS))
    return AwayCleared(player=player, away=id, days_used=min(begun, len(away.years)))


def after_clearing(booked: Sequence[Away], cleared: AwayCleared, at: int) -> tuple[Away, ...]:
    return tuple(
        Away(away.id, away.start, at, away.years[: cleared.days_used])
        if away.id == cleared.away
        else away
        for away in booked
        if away.id != cleared.away or cleared.days_used
    )


def _years_charged(start: int, end: int, zone: str | None) -> tuple[int, ...]:
    # By the member's own clock, so that the day on which summer time ends is still one day.
    first = local_time(start, zone)
    days = max(1, -((first - local_time(end, zone)) // timedelta(1)))
    return tuple((first + timedelta(day)).year for day in range(days))
