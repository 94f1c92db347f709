"""One seat's clock, as a value. It is told how much time has passed, and never looks."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Clock:
    """A plain reserve of time. Each kind of clock says how it differs."""

    reserve_ms: int

    @property
    def allowance_ms(self) -> int:
        """How long this clock can run from here before it falls."""
        return self.reserve_ms

    def deadline(self, charged_at: int) -> int:
        """When it falls, if it runs from the time that it has been charged up to."""
        return charged_at + self.allowance_ms

    def spent(self, thought_ms: int) -> "Clock":
        return replace(self, reserve_ms=max(0, self.reserve_ms - thought_ms))

    def renewed(self) -> "Clock":
        """The clock once play has gone a step further."""
        return self

    def moved(self) -> "Clock":
        """The clock once its owner has completed a move."""
        return self

    def extras(self) -> dict[str, int]:
        """What a player needs to see beside the reserve."""
        return {}


@dataclass(frozen=True, slots=True)
class DelayClock(Clock):
    delay_ms: int
    delay_left_ms: int

    @property
    def allowance_ms(self) -> int:
        return self.reserve_ms + self.delay_left_ms

    def spent(self, thought_ms: int) -> Clock:
        free_ms = min(thought_ms, self.delay_left_ms)
        reserve_ms = max(0, self.reserve_ms - (thought_ms - free_ms))
        return DelayClock(reserve_ms, self.delay_ms, self.delay_left_ms - free_ms)

    def renewed(self) -> Clock:
        # Unlike an increment, unused delay is never banked.
        return DelayClock(self.reserve_ms, self.delay_ms, self.delay_ms)

    def extras(self) -> dict[str, int]:
        return {"delay_left_ms": self.delay_left_ms}


@dataclass(frozen=True, slots=True)
class IncrementClock(Clock):
    increment_ms: int

    def moved(self) -> Clock:
        return IncrementClock(self.reserve_ms + self.increment_ms, self.increment_ms)


@dataclass(frozen=True, slots=True)
class ByoyomiClock(Clock):
    period_ms: int
    overtime_ms: int
    """All the periods that are left, the one now running included."""

    @property
    def allowance_ms(self) -> int:
        return self.reserve_ms + self.overtime_ms

    @property
    def periods(self) -> int:
        return -(-self.overtime_ms // self.period_ms)

    def spent(self, thought_ms: int) -> Clock:
        main_ms = min(thought_ms, self.reserve_ms)
        overtime_ms = max(0, self.overtime_ms - (thought_ms - main_ms))
        return ByoyomiClock(self.reserve_ms - main_ms, self.period_ms, overtime_ms)

    def renewed(self) -> Clock:
        # A period that has been started is refilled; one that reached zero is gone.
        return ByoyomiClock(self.reserve_ms, self.period_ms, self.periods * self.period_ms)

    def extras(self) -> dict[str, int]:
        later_ms = max(0, self.periods - 1) * self.period_ms
        return {"periods_left": self.periods, "period_left_ms": self.overtime_ms - later_ms}


@dataclass(frozen=True, slots=True)
class DeadlineClock(Clock):
    """It waits for a claim, so it remembers by how much it has run out."""

    limit_ms: int | None
    """The limit for every move, or None if the reserve is a budget for the whole game."""
    overrun_ms: int = 0
    waited_ms: int = 0
    """How far back time off is reckoned from: to the start of this wait, or to the last gift."""

    def deadline(self, charged_at: int) -> int:
        return charged_at + self.reserve_ms - self.overrun_ms

    def spent(self, thought_ms: int) -> Clock:
        left_ms = self.reserve_ms - self.overrun_ms - thought_ms
        waited_ms = self.waited_ms + thought_ms
        return DeadlineClock(max(0, left_ms), self.limit_ms, max(0, -left_ms), waited_ms)

    def renewed(self) -> Clock:
        return DeadlineClock(self.limit_ms or self.reserve_ms, self.limit_ms)

    def gifted(self, gift_ms: int, put_off_ms: int) -> Clock:
        """The gift counts from the deadline as time off has put it off, or from now if later."""
        until_ms = self.reserve_ms + put_off_ms
        waited_ms = -until_ms if put_off_ms else min(0, self.waited_ms)
        return DeadlineClock(until_ms + gift_ms, self.limit_ms, 0, waited_ms)
