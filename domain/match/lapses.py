"""What falls due by itself if nobody acts: flags, unsigned headers, absences and expiries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from domain.events import Event
from domain.match.events import MatchEnded
from domain.match.forfeits import forfeit
from domain.match.pauses import pauses_at
from domain.match.state import Match
from domain.rules import Outcome
from domain.time_controls import DAY_MS

OFFER_EXPIRES_AFTER_MS = DAY_MS
STALE_AFTER_MS = 14 * DAY_MS


@dataclass(frozen=True, slots=True)
class Lapse:
    at: int
    reason: str
    loser: int | None = None
    """None if the match is only called off."""


def next_lapse(match: Match) -> Lapse | None:
    first = None
    for lapse in _lapses(match):
        if first is None or lapse.at < first.at:
            first = lapse
    return first


def lapse_events(match: Match, lapse: Lapse) -> list[Event]:
    if lapse.loser is None:
        return [MatchEnded.of(Outcome((), lapse.reason))]
    return forfeit(match, lapse.loser, lapse.reason)


def has_gone_stale(match: Match, now: int) -> bool:
    """A flag for lists and players. It ends nothing."""
    return bool(match.duties) and now - _idle_since(match) >= STALE_AFTER_MS


def minds_absence(match: Match) -> bool:
    """Whether a seat can lose this match by staying away."""
    return (
        match.status == "playing"
        and match.rules.customs.away_grace_ms is not None
        and not (match.by_correspondence or match.at_one_device)
    )


def minds_outages(match: Match) -> bool:
    """Whether time that passes can cost somebody this match."""
    customs = match.rules.customs
    return match.status == "playing" and bool(
        match.terms.clock
        or customs.claim_after_ms
        or customs.abandoned_after_ms
        or (customs.keeps_own_time and next_lapse(match))
    )


def credit_due(match: Match, outages: Sequence[Sequence[int]], now: int) -> int:
    """How much of the time since the match's last event fell in these outages."""
    return sum(max(0, min(end, now) - max(start, match.at)) for start, end in outages)


def _lapses(match: Match) -> Iterator[Lapse]:
    conventions = match.terms.conventions
    if match.status == "waiting":
        if any(seat.kept_for and not seat.player for seat in match.seats):
            longest_ms = conventions.invitation_ms
            after_ms = OFFER_EXPIRES_AFTER_MS if longest_ms is None else longest_ms + 1
            yield Lapse(match.terms.created_at + after_ms, "expired")
    elif match.duties and not match.by_correspondence:
        customs = match.rules.customs
        yield from _unmet_duties(match)
        if customs.away_grace_ms is not None:
            yield from _absences(match, customs.away_grace_ms)
        if conventions.silence_ms is not None and match.terms.clock is None:
            yield Lapse(match.at + conventions.silence_ms + 1, "expired")
        elif customs.expires_after_ms is not None or customs.abandoned_after_ms is not None:
            yield from _idleness(match)


def _unmet_duties(match: Match) -> Iterator[Lapse]:
    for seat, duty in match.duties.items():
        if clock := match.running_clock(seat):
            falls_at = match.at + clock.allowance_ms
            if falls_at <= (pauses_at(match) or falls_at):
                yield Lapse(falls_at, "time", seat)
        elif (left_ms := match.rules.time_left_ms(match.state, seat)) is not None:
            yield Lapse(match.at + left_ms, "time", seat)
        elif duty.limit_ms is not None:
            due = match.standings[seat].asked_at + duty.limit_ms
            yield Lapse(due, "withheld", seat) if duty.binding else Lapse(due, "unsigned")


def _absences(match: Match, grace_ms: int) -> Iterator[Lapse]:
    for seat, standing in enumerate(match.standings):
        if standing.away_since is not None and seat not in match.retired:
            due = standing.away_since + grace_ms
            committed = match.moves > 0 or _is_bound(match, seat)
            yield Lapse(due, "away", seat) if committed else Lapse(due, "no-show")


def _idleness(match: Match) -> Iterator[Lapse]:
    customs = match.rules.customs
    idle_since = _idle_since(match)
    if customs.expires_after_ms is not None and match.terms.clock is None:
        yield Lapse(idle_since + customs.expires_after_ms, "expired")
    if customs.abandoned_after_ms is not None:
        due = idle_since + customs.abandoned_after_ms
        bound = next((seat for seat in match.duties if _is_bound(match, seat)), None)
        yield Lapse(due, "abandoned") if bound is None else Lapse(due, "withheld", bound)


def _idle_since(match: Match) -> int:
    return max(match.standings[seat].asked_at for seat in match.duties)


def _is_bound(match: Match, seat: int) -> bool:
    return seat in match.duties and match.duties[seat].binding
