"""Hints, with their allowance and gifts, and advice from the opponent."""

from dataclasses import dataclass, replace
from hashlib import sha256

from domain.aids.access import check_aid
from domain.boards.game import HintPolicy
from domain.events import Event
from domain.match.state import Match
from domain.refusals import (
    Conflict,
    Refused,
    Stale,
    beyond_head,
    illegal_move,
    match_over,
    not_seated,
    not_your_seat,
    not_your_turn,
    quoted,
)
from domain.streams import Aggregate
from scoresheet.record.canonical import canonical

ALLOWANCE = 3
"""Each seat's hints under the `limited` policy, and also the most that it may give away."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Helped(Event):
    match: str
    to: int
    """The seat that is helped."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HintGiven(Helped):
    """One of the other seat's hints is now this seat's."""

    name = "hint_given"


@dataclass(frozen=True, slots=True, kw_only=True)
class AdviceAsked(Helped):
    name = "advice_asked"

    turn: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Suggested(Helped):
    turn: str
    """As `turn_of` names it."""
    move: str


@dataclass(frozen=True, slots=True, kw_only=True)
class HintTaken(Suggested):
    name = "hint_taken"


@dataclass(frozen=True, slots=True, kw_only=True)
class AdviceGiven(Suggested):
    name = "advice_given"


@dataclass(frozen=True, slots=True)
class Help:
    """All that has been had in one match. Every pair is by seat."""

    taken: tuple[int, int] = (0, 0)
    received: tuple[int, int] = (0, 0)
    hint: HintTaken | None = None
    asked: AdviceAsked | None = None
    advice: AdviceGiven | None = None

    def left(self, seat: int, policy: HintPolicy) -> int | None:
        """None is no limit."""
        if policy != "limited":
            return 0 if policy == "off" else None
        gifts = self.received[seat] - self.received[1 - seat]
        # The host may have changed the policy since some were taken.
        return max(0, ALLOWANCE + gifts - self.taken[seat])

    def may_give(self, seat: int, policy: HintPolicy) -> bool:
        return bool(self.left(seat, policy)) and self.received[1 - seat] < ALLOWANCE

    def at(self, turn: str | None) -> "Help":
        """Less whatever was about another turn."""
        return replace(
            self,
            hint=self.hint if self.hint and self.hint.turn == turn else None,
            asked=self.asked if self.asked and self.asked.turn == turn else None,
            advice=self.advice if self.advice and self.advice.turn == turn else None,
        )


def policy_of(match: Match) -> HintPolicy:
    policy: HintPolicy = match.terms.settings.hint_policy
    return policy


def turn_of(match: Match) -> str | None:
    """A name for the choice that is owed. Unlike a version, it outlasts an offer or an absence."""
    if not match.turn:
        return None
    view = match.rules.view(match.state, ())
    owed = [match.turn, view["plies"], view["diagram"], view["opening"]]
    return sha256(canonical(owed)).hexdigest()[:16]


def seat_on_turn(match: Match, player: str, expect: int | None) -> int:
    held = _seats_in_play(match, player, expect)
    if (seat := match.turn[0]) not in held:
        raise not_your_turn(seat)
    return seat


def check_hint_left(had: Help, match: Match, seat: int) -> None:
    if policy_of(match) == "off":
        raise Refused("hints_off", "This match was set up without hints.")
    if had.left(seat, policy_of(match)) == 0:
        raise Refused("no_hints_left", "You have no hints left. Your opponent may give you one.")


def give_hint(had: Help, match: Match, player: str, seat: int | None) -> HintGiven:
    held = _seats_in_play(match, player, None)
    if seat is None and len(held) > 1:
        raise Refused("seat_needed", "Either of your seats could give a hint. Name one in 'seat'.")
    giver = held[0] if seat is None else seat
    if giver not in held:
        raise not_your_seat(giver)
    _check_a_person(match, 1 - giver)
    check_hint_left(had, match, giver)
    if policy_of(match) == "unlimited":
        raise Refused("hints_unlimited", "Your opponent has all the hints that they want.")
    if not had.may_give(giver, policy_of(match)):
        raise Refused("no_gifts_left", f"A seat can give {ALLOWANCE} hints in a match.")
    return HintGiven(match=match.id, to=1 - giver)


def ask_advice(had: Help, match: Match, player: str, expect: int | None) -> list[Event]:
    seat, turn = seat_on_turn(match, player, expect), turn_of(match)
    _check_a_person(match, 1 - seat)
    assert turn is not None
    return [] if had.at(turn).asked else [AdviceAsked(match=match.id, to=seat, turn=turn)]


def advise(had: Help, match: Match, player: str, move: str, expect: int | None) -> list[Event]:
    held, now = _seats_in_play(match, player, expect), had.at(turn_of(match))
    if now.asked is None or 1 - now.asked.to not in held:
        raise Conflict("not_asked", "Your opponent has not asked you about this position.")
    seat, move = now.asked.to, " ".join(move.lower().split())
    if move not in (match.rules.legal(match.state, seat).moves or ()):
        raise illegal_move("not_listed", f"{quoted(move)} is not one of your opponent's moves.")
    if now.advice is None:
        return [AdviceGiven(match=match.id, to=seat, turn=now.asked.turn, move=move)]
    if now.advice.move != move:
        raise Conflict("already_advised", f"You have already suggested {now.advice.move}.")
    return []


def _seats_in_play(match: Match, player: str, expect: int | None) -> list[int]:
    check_aid(match, "hints")
    if not (held := match.seats_of(player)):
        raise not_seated()
    if match.outcome is not None:
        raise match_over(match.outcome.reason)
    if expect is not None and expect > match.version:
        raise beyond_head(expect, match.version)
    if expect is not None and expect < match.standings[match.turn[0]].fresh_from:
        raise Stale(match.version)
    return held


def _check_a_person(match: Match, seat: int) -> None:
    if match.seats[seat].bot:
        raise Refused("opponent_is_a_bot", "A bot takes no hints and gives no advice.")


def _evolve(had: Help, event: Event, _: int) -> Help:
    match event:
        case HintTaken():
            return replace(had, taken=_one_more(had.taken, event.to), hint=event)
        case HintGiven():
            return replace(had, received=_one_more(had.received, event.to))
        case AdviceAsked():
            return replace(had, asked=event, advice=None)
        case AdviceGiven():
            return replace(had, advice=event)
    return had


def _one_more(counts: tuple[int, int], seat: int) -> tuple[int, int]:
    return counts[0] + (seat == 0), counts[1] + (seat == 1)


HELP = Aggregate("help", Help(), (HintTaken, HintGiven, AdviceAsked, AdviceGiven), _evolve)
"""Keyed by the match's id."""
