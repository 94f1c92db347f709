"""Deadlines that cost nothing until the waiting player claims, and gifts that put them off."""

from domain.events import Event
from domain.match.events import TimeGiven, TurnForfeited
from domain.match.forfeits import forfeit
from domain.match.state import Match
from domain.refusals import Refused
from domain.rules import Table
from domain.time_controls import Deadline
from scoresheet.record.canonical import Json

TURNS_TO_LOSE = 3
MAX_BANKED_GIFTS = 1000
"""Gifts stop here only so that a stream of them cannot run a lost match into the event limit."""


def deadlines(match: Match, given: Json) -> dict[int, int]:
    """When each running clock falls, after any time off that is `given`."""
    put_off = {fact["seat"]: fact["due"] for fact in given.get("time_off", ())}
    return {
        seat: put_off.get(seat) or clock.deadline(match.at)
        for seat in match.turn
        if (clock := match.running_clock(seat))
    }


def claimable_from(match: Match, given: Json) -> dict[int, int]:
    """For each seat that is being waited for, the time from which it can be claimed against."""
    after_ms = match.rules.customs.claim_after_ms
    if match.by_correspondence:
        return deadlines(match, given)
    if match.terms.clock is None and after_ms is not None and not match.at_one_device:
        people = (seat for seat in match.duties if not match.seats[seat].bot)
        return {seat: match.standings[seat].asked_at + after_ms for seat in people}
    return {}


def claim_time(match: Match, seat: int, table: Table) -> list[Event]:
    late, due = _waited_for(match, seat, table.given)
    if table.now < due:
        detail = f"Seat {late} has {-((table.now - due) // 1000)} s left. Claim then."
        raise Refused("too_early", detail, due=due)
    control = match.terms.clock
    costs_a_turn = isinstance(control, Deadline) and control.penalty == "turn"
    has_turns_left = match.standings[late].lost_turns + 1 < TURNS_TO_LOSE
    if costs_a_turn and has_turns_left and late not in match.free_to_leave:
        return [TurnForfeited(seat=late), *match.rules.lose_turn(match.state, late, table)]
    return forfeit(match, late, "time")


def give_time(match: Match, seat: int, table: Table) -> list[Event]:
    control = match.terms.clock
    if not isinstance(control, Deadline):
        raise Refused("no_deadline", "Time can be given only under a `deadline` clock.")
    late, due = _waited_for(match, seat, table.given)
    if not _can_bank(control, due, table.now):
        raise Refused("time_enough", f"Seat {late} already has {MAX_BANKED_GIFTS} gifts in hand.")
    # A budget gains only the gift, since time off is no part of it.
    plain = max(table.now, deadlines(match, {})[late])
    put_off_ms = max(0, due - plain) if control.mode == "move" else 0
    return [TimeGiven(seat=seat, to=late, gift_ms=control.gift_ms, put_off_ms=put_off_ms)]


def claim_options(match: Match, seat: int, now: int, given: Json) -> list[Json]:
    claimable = claimable_from(match, given)
    if not claimable or seat in match.duties:
        return []
    due, control = min(claimable.values()), match.terms.clock
    options: list[Json] = [{"type": "claim_time"}] if due <= now else []
    if isinstance(control, Deadline) and _can_bank(control, due, now):
        options.append({"type": "give_time"})
    return options


def _can_bank(control: Deadline, due: int, now: int) -> bool:
    return due - now < MAX_BANKED_GIFTS * control.gift_ms


def _waited_for(match: Match, seat: int, given: Json) -> tuple[int, int]:
    if seat in match.duties:
        raise Refused("your_turn", "The match is waiting for you, not for your opponent.")
    claimable = claimable_from(match, given)
    if not claimable:
        raise Refused("no_deadline", "Nobody here has a deadline that waits for a claim.")
    late = min(claimable, key=claimable.__getitem__)
    return late, claimable[late]
