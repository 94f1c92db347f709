"""The clocks that a host can ask for."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Discriminator, Field, Tag, TypeAdapter, model_validator

from domain.clocks import ByoyomiClock, Clock, DeadlineClock, DelayClock, IncrementClock
from domain.forms import Form

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

_Reserve = Annotated[int, Field(ge=0, le=DAY_MS)]
_Extra = Annotated[int, Field(ge=0, le=HOUR_MS)]


class _Control(Form):
    live: ClassVar[bool] = True
    """A live clock falls by itself. Any other waits for the opponent's claim."""

    def start(self) -> Clock:
        raise NotImplementedError

    @model_validator(mode="after")
    def _gives_some_time(self) -> Self:
        if self.start().allowance_ms == 0:
            raise ValueError("this clock would fall before the first move")
        return self


class Delay(_Control):
    """Each action is free for `delay_ms`, and only what goes beyond that costs reserve."""

    kind: Literal["delay"] = "delay"
    reserve_ms: _Reserve
    delay_ms: _Extra

    def start(self) -> Clock:
        return DelayClock(self.reserve_ms, self.delay_ms, self.delay_ms)


class Increment(_Control):
    """Each move adds `increment_ms` to the reserve."""

    kind: Literal["increment"] = "increment"
    reserve_ms: _Reserve
    increment_ms: _Extra

    def start(self) -> Clock:
        return IncrementClock(self.reserve_ms, self.increment_ms)


class Byoyomi(_Control):
    """Main time, then periods. A move made inside a period refills it."""

    kind: Literal["byoyomi"] = "byoyomi"
    reserve_ms: _Reserve
    periods: Annotated[int, Field(ge=1, le=100)]
    period_ms: Annotated[int, Field(ge=1, le=HOUR_MS)]

    def start(self) -> Clock:
        return ByoyomiClock(self.reserve_ms, self.period_ms, self.periods * self.period_ms)


class Deadline(_Control):
    """Correspondence play. Nothing happens at the deadline until the waiting player claims."""

    live = False

    kind: Literal["deadline"] = "deadline"
    limit_ms: Annotated[int, Field(ge=1, le=7 * DAY_MS)]
    mode: Literal["move", "game"] = "move"
    """Whether the limit restarts at every move, or is each player's budget for the whole game."""
    penalty: Literal["turn", "game", "game-strict"] = "turn"
    """What a claim costs. A third lost turn in a row, or a spent budget, always loses the game."""

    def start(self) -> Clock:
        return DeadlineClock(self.limit_ms, self.limit_ms if self.mode == "move" else None)

    @property
    def gift_ms(self) -> int:
        return self.limit_ms if self.mode == "move" else max(self.limit_ms // 10, 5 * MINUTE_MS)


TimeControl = Delay | Increment | Byoyomi | Deadline

PRESETS: Mapping[str, TimeControl | None] = {
    "none": None,
    "blitz": Byoyomi(reserve_ms=3 * MINUTE_MS, periods=3, period_ms=10 * SECOND_MS),
    "rapid": Byoyomi(reserve_ms=10 * MINUTE_MS, periods=3, period_ms=30 * SECOND_MS),
    "classical": Byoyomi(reserve_ms=30 * MINUTE_MS, periods=5, period_ms=MINUTE_MS),
}


def _tag(value: object) -> str:
    if isinstance(value, str):
        return "<preset>"
    kind = value.get("kind") if isinstance(value, dict) else getattr(value, "kind", None)
    return f"<{kind}>"


ClockChoice = Annotated[
    Annotated[str, Tag("<preset>")]
    | Annotated[Delay, Tag("<delay>")]
    | Annotated[Increment, Tag("<increment>")]
    | Annotated[Byoyomi, Tag("<byoyomi>")]
    | Annotated[Deadline, Tag("<deadline>")],
    Discriminator(
        _tag,
        custom_error_type="clock",
        custom_error_message=(
            "give a preset's name, or an object whose kind is delay, increment, byoyomi or deadline"
        ),
    ),
]

read_time_control = TypeAdapter[TimeControl](
    Annotated[TimeControl, Field(discriminator="kind")]
).validate_python
