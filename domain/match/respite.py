"""Time that counts against nobody: the server's outages, and members' time off.

Time off depends on time zones, whose rules change. So the write side works it out beforehand with
`Respite.given`, and deciding reads only the figures, which the record keeps.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from domain.clocks import DeadlineClock
from domain.match.events import ClocksCredited
from domain.match.evolve import credited
from domain.match.lapses import credit_due
from domain.match.state import Match
from domain.time_controls import Deadline
from domain.time_off import TimeOff
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Respite:
    outages: Sequence[tuple[int, int]] = ()
    time_off: Mapping[int, TimeOff] = field(default_factory=dict)
    """By seat."""

    def given(self, match: Match, now: int) -> Json:
        given: Json = {"outages": self.outages} if self.outages else {}
        if self.time_off and minds_time_off(match):
            match = credited(match, credit_due(match, self.outages, now))
            facts = (_time_off_of(match, seat, off, now) for seat, off in self.time_off.items())
            if felt := [fact for fact in facts if fact]:
                given["time_off"] = felt
        return given


def minds_time_off(match: Match) -> bool:
    control = match.terms.clock
    lenient = isinstance(control, Deadline) and control.penalty != "game-strict"
    return lenient and match.status == "playing"


def credit(match: Match, given: Json, now: int) -> ClocksCredited | None:
    """What is owed to the clocks for the time since the match's last event."""
    if not given or match.status != "playing":
        return None
    credit_ms = credit_due(match, given.get("outages", ()), now)
    away = {fact["seat"]: fact["away_ms"] for fact in given.get("time_off", ()) if fact["away_ms"]}
    if not (credit_ms or away):
        return None
    away_ms = tuple(away.get(seat, 0) for seat in range(len(match.seats))) if away else ()
    return ClocksCredited(credit_ms=credit_ms, away_ms=away_ms)


def _time_off_of(match: Match, seat: int, time_off: TimeOff, now: int) -> Json | None:
    clock = match.running_clock(seat)
    if not isinstance(clock, DeadlineClock):
        return None
    plain = clock.deadline(match.at)
    if clock.limit_ms is not None:
        due, away_ms = time_off.put_off(match.at - clock.waited_ms, plain), 0
    else:
        # A budget stands still while its owner is away. Up to the last event, that is in the clock.
        spent_at = plain
        for left, back in time_off.away:
            if (start := max(left, match.at)) < min(spent_at, back):
                spent_at += back - start
        due = replace(time_off, away=()).put_off(match.at, spent_at)
        away_ms = time_off.away_ms(match.at, max(match.at, min(now, spent_at)))
    return None if due == plain else {"seat": seat, "due": due, "away_ms": away_ms}
