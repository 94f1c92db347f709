"""What a host can ask for: the length, the money options, and the clocks that go with a length."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from domain.forms import Form
from domain.refusals import quoted
from domain.rules import read_settings
from domain.time_controls import (
    HOUR_MS,
    MINUTE_MS,
    SECOND_MS,
    Byoyomi,
    Deadline,
    Delay,
    Increment,
    TimeControl,
)
from scoresheet.record.canonical import Json

MONEY = 0
LENGTHS = (1, 3, 5, 7, 9, 11, 13, 15, 21, MONEY)
DEFAULT_LENGTH = 3
LONGEST = 25
"""A position or a match file may have any length up to this, on offer or not."""

Pool = Literal["bullet", "blitz", "rapid", "long", "money"]

_STANDARD_SECONDS: Mapping[Pool, tuple[int, int]] = {
    "bullet": (90, 8),
    "blitz": (150, 10),
    "rapid": (240, 12),
    "long": (420, 12),
    "money": (240, 12),
}


class Settings(Form):
    length: Annotated[int, Field(json_schema_extra={"enum": list(LENGTHS)})] = DEFAULT_LENGTH
    """The points that win the match, or 0 for a money session. Any other length becomes 3."""
    beavers: bool = False
    """For money only: a doubled player may redouble at once and keep the cube."""
    auto_doubles: Annotated[int, Field(ge=0, le=3)] = 0
    """For money only: how many times tied opening rolls may turn the cube in one game."""


def settle(asked: Json, lengths: Sequence[int] = LENGTHS) -> tuple[Settings, Sequence[str]]:
    settings = read_settings(Settings, asked)
    length, notices = settings.length, []
    if length == MONEY:
        return settings, ()
    if length not in lengths:
        offered = ", ".join(str(length) for length in LENGTHS if length != MONEY)
        notices.append(
            f"A length of {quoted(length)} is not on offer, so this match is to {DEFAULT_LENGTH}. "
            f"The lengths are {offered}, and {MONEY} for a money session."
        )
        length = DEFAULT_LENGTH
    if settings.beavers:
        notices.append("Beavers are for money sessions, so this match has none.")
    if settings.auto_doubles:
        notices.append("Automatic doubles are for money sessions, so this match has none.")
    return Settings(length=length), notices


def speed_pool(length: int) -> Pool:
    if length == MONEY:
        return "money"
    if length == 1:
        return "bullet"
    if length <= 5:
        return "blitz"
    return "rapid" if length <= 9 else "long"


def clock_presets(length: int) -> Mapping[str, TimeControl | None]:
    reserve_ms, delay_ms = (s * SECOND_MS for s in _STANDARD_SECONDS[speed_pool(length)])
    return {
        "standard": Delay(reserve_ms=reserve_ms, delay_ms=delay_ms),
        "relaxed": Delay(reserve_ms=2 * reserve_ms, delay_ms=2 * delay_ms),
        "casual": None,
        "none": None,
    }


def clock_label(clock: TimeControl | None) -> str:
    """A clock in a few words, such as `2m + 8s delay`."""
    match clock:
        case None:
            return "no clock"
        case Delay():
            return f"{_minutes(clock.reserve_ms)} + {_seconds(clock.delay_ms)} delay"
        case Increment():
            return f"{_minutes(clock.reserve_ms)} + {_seconds(clock.increment_ms)} increment"
        case Byoyomi():
            return f"{_minutes(clock.reserve_ms)} + {clock.periods} × {_seconds(clock.period_ms)}"
        case Deadline():
            hours, odd_ms = divmod(clock.limit_ms, HOUR_MS)
            return f"{_minutes(clock.limit_ms) if odd_ms else f'{hours}h'} a {clock.mode}"


def _minutes(ms: int) -> str:
    # Halves go up, which `round` would not do. What rounds to nothing is given in seconds.
    minutes = (ms + MINUTE_MS // 2) // MINUTE_MS
    return f"{minutes}m" if minutes else _seconds(ms)


def _seconds(ms: int) -> str:
    return f"{ms / SECOND_MS:g}s"
