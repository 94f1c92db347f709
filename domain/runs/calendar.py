"""The days of the daily editions: when they began, what keys them, and which have closed."""

import hmac
from dataclasses import dataclass, field
from datetime import date

from domain.events import Event
from domain.refusals import Refused
from domain.runs.puzzle import Commission
from domain.streams import Aggregate
from scoresheet.record.canonical import Json

DAILY = "daily"
"""The key of the one stream that `LAUNCH` has, and of the one that `CLOSINGS` has."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyLaunched(Event):
    """It is in the log so that every process, and every restored backup, sets the same puzzles."""

    name = "daily_launched"

    day: str
    secret: str = field(repr=False)

    @property
    def first_day(self) -> date:
        return date.fromisoformat(self.day)

    def check_has_edition(self, day: date, today: date) -> None:
        if day > today:
            raise Refused("future_day", f"{day} has not come yet. Today is {today} in UTC.")
        if day < self.first_day:
            raise Refused("before_launch", f"The first daily edition is that of {self.day}.")

    def commission(self, game: str, variety: str, day: date) -> Commission:
        secret = bytes.fromhex(self.secret)
        seed = hmac.digest(secret, f"scoresheet/daily/1/{game}/{variety}/{day}".encode(), "sha256")
        return Commission(seed, (day - self.first_day).days, secret)


@dataclass(frozen=True, slots=True, kw_only=True)
class DayClosed(Event):
    """From here on the day's answers are public, and a read model may hold them."""

    name = "day_closed"

    day: str
    answers: Json
    """By game, whatever its archive prints."""


def _launch(before: DailyLaunched | None, event: Event, _: int) -> DailyLaunched | None:
    return event if isinstance(event, DailyLaunched) else before


def _last_closed(before: date | None, event: Event, _: int) -> date | None:
    return date.fromisoformat(event.day) if isinstance(event, DayClosed) else before


LAUNCH = Aggregate[DailyLaunched | None]("launch", None, (DailyLaunched,), _launch)
CLOSINGS = Aggregate[date | None]("closings", None, (DayClosed,), _last_closed, latest_only=True)
