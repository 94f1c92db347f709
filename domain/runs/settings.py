"""The settings that puzzles share. A puzzle's own form inherits those that it offers."""

from typing import Any, Literal

from domain.forms import Choices as Choices
from domain.forms import DayName as DayName
from domain.forms import Form
from domain.forms import narrowed as narrowed
from domain.time_controls import MINUTE_MS

COUNTDOWNS_MS = {"tortoise": 5 * MINUTE_MS, "fox": 3 * MINUTE_MS, "rabbit": MINUTE_MS}


class Daily(Form):
    daily: bool = False
    """Play the edition of the day, which is the same for everyone. It changes at 00:00 UTC."""
    day: DayName | None = None
    """The edition of an earlier day, as YYYY-MM-DD. Left out, it is today's."""


class Timed(Form):
    countdown: Literal["none", "tortoise", "fox", "rabbit"] = "none"
    """The run ends after 5, 3 or 1 minutes on its clock."""


class Hinted(Form):
    hints: bool = False
    """Allow `hint`, at 50 points each."""


class Checked(Form):
    checks: Literal[1, 3] | None = None
    """How many times `check` and `show` may be used, at 50 points each. Null is no limit."""


def is_daily(settings: Any) -> bool:
    return isinstance(settings, Daily) and (settings.daily or settings.day is not None)


def countdown_ms(settings: Any) -> int | None:
    return COUNTDOWNS_MS.get(countdown_of(settings))


def countdown_of(settings: Any) -> str:
    return settings.countdown if isinstance(settings, Timed) else "none"


def checks_allowed(settings: Any) -> int | None:
    """None if there is no limit."""
    return settings.checks if isinstance(settings, Checked) else 0
