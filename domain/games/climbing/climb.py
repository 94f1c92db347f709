"""A climbing game as it stands, and how its tricks go."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from domain.events import Event
from domain.games.climbing.combinations import Combination, combination
from domain.games.climbing.events import DealScored, LeadAwarded, TrickWon, WentOut
from domain.tables.events import Dealt, Pile
from domain.tables.hands import Holding, without
from domain.tables.sitting import at_seat

PASS = "pass"


class Go(NamedTuple):
    seat: int
    play: Combination | None
    """None for a pass."""


class Gift(NamedTuple):
    seat: int
    to: int
    cards: Pile


class Result(NamedTuple):
    scored: DealScored
    out: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Climb(Holding):
    deals: int
    """How many the game has."""
    in_play: bool = False
    """A deal is under way, and not yet scored."""
    turn: int | None = None
    """None before the first lead, and when nobody is left to answer the best play."""
    trick: tuple[Go, ...] = ()
    last_trick: tuple[Go, ...] = ()
    played: Pile = ()
    out: tuple[int, ...] = ()
    """The seats that have no cards left, the first first."""
    gifts: tuple[Gift, ...] = ()
    """The cards that changed hands before this deal's first lead."""
    last_deal: Result | None = None

    @property
    def best(self) -> Go | None:
        return next((go for go in reversed(self.trick) if go.play), None)

    @property
    def to_beat(self) -> Combination | None:
        return best.play if (best := self.best) else None

    @property
    def passed(self) -> list[int]:
        return [go.seat for go in self.trick if not go.play]


def after_move(climb: Climb, seat: int, move: str) -> Climb:
    cards = () if move == PASS else tuple(move.split())
    trick = (*climb.trick, Go(seat, combination(cards) if cards else None))
    hands = at_seat(climb.hands, seat, without(climb.hands[seat], cards))
    best = seat if cards or not climb.best else climb.best.seat
    done = {seat, best, *climb.passed}
    turn = next((n for n in climb.round_from(seat) if hands[n] and n not in done), None)
    return replace(climb, hands=hands, trick=trick, played=climb.played + cards, turn=turn)


def after_gift(climb: Climb, gift: Gift) -> Climb:
    hands = at_seat(climb.hands, gift.seat, without(climb.hands[gift.seat], gift.cards))
    hands = at_seat(hands, gift.to, hands[gift.to] + gift.cards)
    return replace(climb, hands=hands, gifts=(*climb.gifts, gift))


def after(climb: Climb, event: Event) -> Climb:
    match event:
        case Dealt(deal=deal, hands=hands, stock=stock):
            return replace(
                climb, deal=deal, in_play=True, hands=hands, stock=stock, played=(), out=()
            )
        case LeadAwarded(seat=seat):
            return replace(climb, turn=seat)
        case WentOut(seat=seat):
            return replace(climb, out=(*climb.out, seat))
        case TrickWon(seat=seat):
            leader = next(n for n in climb.round_from(seat) if climb.hands[n])
            return replace(climb, turn=leader, trick=(), last_trick=climb.trick)
    assert isinstance(event, DealScored)
    return replace(
        climb,
        scores=climb.scores_with(event.points),
        in_play=False,
        turn=None,
        trick=(),
        last_trick=climb.trick,
        gifts=(),
        last_deal=Result(event, climb.out),
    )
