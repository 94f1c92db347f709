"""A game of Gin Rummy as it stands, and what happens in it with nobody acting."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.cards.deck import DECK, Card
from domain.events import Event
from domain.games.gin_rummy.melds import Layout, showdown
from domain.rules import Table
from domain.tables.events import Dealt, Drawn, Pile
from domain.tables.hands import Holding, after_draw, dealt_round, shuffled_for
from domain.tables.sitting import at_seat

HAND = 10
KNOCK_LIMIT = 10
BONUS = 25
"""For gin, and for an undercut."""
DEAD_STOCK = 2

Result = Literal["knock", "undercut", "gin", "dead"]


@dataclass(frozen=True, slots=True, kw_only=True)
class DiscardTaken(Event):
    name = "discard_taken"

    seat: int
    card: Card


@dataclass(frozen=True, slots=True, kw_only=True)
class HandLaidDown(Event):
    """After a knock, first by the knocker."""

    name = "hand_laid_down"

    seat: int
    melds: tuple[Pile, ...]
    deadwood: Pile
    laid_off: Pile = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class HandScored(Event):
    """`seat` scores, and is None if the stock ran out."""

    name = "hand_scored"

    result: Result
    points: int


@dataclass(frozen=True, slots=True)
class Ending:
    result: Result
    winner: int | None
    points: int
    shown: tuple[HandLaidDown, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Gin(Holding):
    length: int
    turn: int = 0
    step: Literal["draw", "drawing", "taking", "discard", "knocked", "scored"] = "scored"
    discards: Pile = ()
    """The top one is last."""
    has_taken: bool = False
    """Whether the card that has just joined the hand on turn came from the discards."""
    known: tuple[Pile, ...] = ((), ())
    """By seat: the discards that it has taken, and not been seen to throw again."""
    face_down: Card | None = None
    """The knocker's discard."""
    shown: tuple[HandLaidDown, ...] = ()
    last_hand: Ending | None = None

    @property
    def dealer(self) -> int:
        return max(self.deal - 1, 0) % 2

    @property
    def just_taken(self) -> Card | None:
        return self.known[self.turn][-1] if self.step == "discard" and self.has_taken else None


def next_events(gin: Gin, table: Table) -> list[Event]:
    match gin.step:
        case "scored":
            deal = gin.deal + 1
            pack = shuffled_for(deal, DECK, table)
            hands, rest = dealt_round(pack, 2, 2 * HAND, first=deal % 2)
            return [Dealt.of(deal, hands, rest[1:], face_up=rest[:1])]
        case "draw" if len(gin.stock) <= DEAD_STOCK:
            return [HandScored(result="dead", points=0)]
        case "drawing":
            return [Drawn.of(gin.turn, gin.stock[:1])]
        case "taking":
            return [DiscardTaken(seat=gin.turn, card=gin.discards[-1])]
        case "knocked":
            return _after_a_knock(gin)
    return []


def _after_a_knock(gin: Gin) -> list[Event]:
    knocker, defender = gin.round_from(gin.turn)
    own, other = showdown(gin.hands[knocker], gin.hands[defender])
    lead = other.count - own.count
    if not own.count:
        scored = HandScored(seat=knocker, result="gin", points=lead + BONUS)
    elif lead > 0:
        scored = HandScored(seat=knocker, result="knock", points=lead)
    else:
        scored = HandScored(seat=defender, result="undercut", points=BONUS - lead)
    return [_laid_down(knocker, own), _laid_down(defender, other), scored]


def _laid_down(seat: int, it: Layout) -> HandLaidDown:
    return HandLaidDown(seat=seat, melds=it.melds, deadwood=it.deadwood, laid_off=it.laid_off)


def after(gin: Gin, event: Event) -> Gin:
    match event:
        case Drawn(seat=seat):
            return replace(after_draw(gin, seat, 1), step="discard", has_taken=False)
        case DiscardTaken(seat=seat, card=card):
            return replace(
                gin,
                hands=at_seat(gin.hands, seat, (*gin.hands[seat], card)),
                known=at_seat(gin.known, seat, (*gin.known[seat], card)),
                discards=gin.discards[:-1],
                step="discard",
                has_taken=True,
            )
        case HandLaidDown():
            return replace(gin, shown=(*gin.shown, event))
        case HandScored(seat=winner, points=points):
            scores = tuple(score + points * (n == winner) for n, score in enumerate(gin.scores))
            ending = Ending(event.result, winner, points, gin.shown)
            return replace(gin, scores=scores, last_hand=ending, step="scored")
    assert isinstance(event, Dealt)
    return replace(
        gin,
        deal=event.deal,
        hands=event.hands,
        stock=event.stock,
        discards=event.face_up,
        known=((), ()),
        face_down=None,
        shown=(),
        turn=event.deal % 2,
        step="draw",
    )
