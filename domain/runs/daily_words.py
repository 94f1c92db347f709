"""The daily words: which editions they are, and what a member's tries at them come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Status = Literal["not-yet", "going", "found", "missed"]

BY_PRECEDENCE: Sequence[Status] = ("found", "going", "missed")
"""Of several tries at one word, the first of these is what stands."""


@dataclass(frozen=True, slots=True)
class DailyWord:
    """A variety whose daily editions have tables, streaks and an archive."""

    list: str
    mode: str
    length: int
    level: str
    attribution: str | None = None
    """The credit that must be shown wherever its words are."""


@dataclass(frozen=True, slots=True)
class Streak:
    """Days in a row on which a member found one daily word. A day is its ordinal."""

    last_day: int = 0
    days: int = 0
    best: int = 0

    def after(self, day: int, *, found: bool) -> "Streak":
        # Gateways' clocks differ a little, and a day that has been left is not gone back to.
        if day <= self.last_day:
            return self
        days = self.current(day) + 1 if found else 0
        return Streak(day, days, max(days, self.best))

    def current(self, today: int) -> int:
        """It stands all through the next day, which can still add to it."""
        return self.days if today - self.last_day <= 1 else 0
