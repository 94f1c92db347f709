"""Time away and days off, and how they put a deadline off."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Literal, Self, get_args
from zoneinfo import ZoneInfo

from scoresheet.record.canonical import Json

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


def local_time(at: int, zone: str | None) -> datetime:
    """What a clock in that zone shows, to the second. With no zone, it shows UTC."""
    return datetime.fromtimestamp(at // 1000, ZoneInfo(zone or "UTC"))


@dataclass(frozen=True, slots=True)
class TimeOff:
    away: tuple[tuple[int, int], ...] = ()
    """The start and end of each range, in order and apart."""
    days_off: tuple[Weekday, ...] = ()
    zone: str | None = None

    def __bool__(self) -> bool:
        return bool(self.away or self.days_off)

    def away_ms(self, start: int, end: int) -> int:
        """How much of this span the member is away for."""
        return sum(max(0, min(end, back) - max(start, left)) for left, back in self.away)

    def put_off(self, since: int, deadline: int) -> int:
        """The deadline of a wait that began at `since`: time away first, and then days off."""
        for left, back in self.away:
            deadline += max(0, min(deadline, back) - max(since, left))
            if left <= deadline < back:
                deadline = back
        return self._next_playing_time(deadline)

    def after(self, at: int) -> Self:
        """Less the ranges that were over by then, which no later wait can feel."""
        return replace(self, away=tuple(span for span in self.away if span[1] > at))

    def data(self) -> Json:
        away = [list(span) for span in self.away]
        return {"away": away, "days_off": list(self.days_off), "zone": self.zone}

    @classmethod
    def read(cls, data: Json) -> Self:
        away = tuple((left, back) for left, back in data["away"])
        return cls(away, tuple(data["days_off"]), data["zone"])

    def _next_playing_time(self, at: int) -> int:
        if not self.days_off:
            return at
        local = local_time(at, self.zone)
        week = (local.date() + timedelta(days) for days in range(len(WEEKDAYS)))
        day = next((day for day in week if WEEKDAYS[day.weekday()] not in self.days_off), None)
        if day is None or day == local.date():
            return at
        return int(datetime.combine(day, time(), local.tzinfo).timestamp()) * 1000
