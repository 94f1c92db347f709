"""A member's own days. A day is its ordinal, so that the next one is one more."""

from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from domain.time_off import local_time


@dataclass(frozen=True, slots=True)
class Calendar:
    zone: str | None = None
    earliest: int = 0
    """The day on which the zone last changed. Moving west does not bring yesterday back."""

    def day(self, at: int) -> int:
        return max(self.earliest, local_time(at, self.zone).toordinal())

    def end_of(self, day: int) -> int:
        midnight = datetime.combine(date.fromordinal(day + 1), time(), ZoneInfo(self.zone or "UTC"))
        return int(midnight.timestamp()) * 1000

    def moved_to(self, zone: str | None, at: int) -> "Calendar":
        return Calendar(zone, self.day(at))


def day_name(day: int) -> str:
    return date.fromordinal(day).isoformat()


def whole_years(first: date, last: date) -> int:
    """In a common year, the anniversary of 29 February is 1 March."""
    return last.year - first.year - ((last.month, last.day) < (first.month, first.day))
