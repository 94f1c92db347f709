"""At one screen, a clock that nobody is minding pauses until somebody responds."""

from domain.events import Event
from domain.match.events import ClockResumed
from domain.match.state import Match
from domain.refusals import Refused
from domain.time_controls import MINUTE_MS
from scoresheet.record.canonical import Json

IDLE_MS = 2 * MINUTE_MS


def pauses_at(match: Match) -> int | None:
    """When the clock stops if nothing more happens. Between two devices it never does."""
    timed = match.terms.clock is not None and match.status == "playing"
    return match.at + IDLE_MS if timed and match.at_one_device else None


def is_paused(match: Match, now: int) -> bool:
    return (pause := pauses_at(match)) is not None and pause <= now


def resume_clock(match: Match, now: int) -> list[Event]:
    if pauses_at(match) is None:
        raise Refused("never_paused", "Only a clock at one device pauses.")
    # A client that sees input says so once a minute, and more often would only fill the record.
    if now < match.at + IDLE_MS // 2:
        raise Refused("too_early", "The clock has more than a minute to run before it pauses.")
    return [ClockResumed()]


def pause_options(match: Match, seat: int, now: int) -> list[Json]:
    return [{"type": "resume_clock"}] if seat in match.duties and is_paused(match, now) else []
