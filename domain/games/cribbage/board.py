"""A game of Cribbage as it stands, and what happens in it with nobody acting.

Every score is an event of its own, in the order of counting, because the game stops at the very
one that reaches the target.
"""

from dataclasses import dataclass, replace
from typing import Literal

from domain.cards.deck import DECK, Card, by_rank
from domain.events import Event
from domain.games.cribbage.counting import THIRTY_ONE, Score, count_of, in_show, total
from domain.rules import Table
from domain.tables.events import Dealt, Pile
from domain.tables.hands import Holding, dealt_round, shuffled_for
from domain.tables.sitting import at_seat

DEALT, TO_THE_CRIB = 6, 2
SHOWS = 3

Phase = Literal["discard", "play", "show"]


@dataclass(frozen=True, slots=True, kw_only=True)
class StarterTurned(Event):
    name = "starter_turned"

    card: Card


@dataclass(frozen=True, slots=True, kw_only=True)
class Pegged(Event):
    """Points for the starter, or in the play."""

    name = "pegged"

    seat: int
    points: int
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class CountEnded(Event):
    name = "count_ended"

    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class HandShown(Event):
    name = "hand_shown"

    seat: int
    cards: Pile
    points: int
    scores: tuple[Score, ...]
    is_crib: bool = False


@dataclass(frozen=True, slots=True)
class Tally:
    """All that has been seen of one deal."""

    dealer: int
    starter: Card | None = None
    laid: tuple[tuple[int, Card], ...] = ()
    """Each card of the play, with its seat."""
    pegs: tuple[Pegged, ...] = ()
    shows: tuple[HandShown, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Board(Holding):
    length: int
    phase: Phase = "show"
    turn: int = 0
    crib: tuple[Pile, ...] = ((), ())
    """By the seat that gave them."""
    counting: Pile = ()
    """The cards of the present count."""
    gone: tuple[int, ...] = ()
    """The seats that have said go in it."""
    due: tuple[Score, ...] = ()
    """What the latest card has earned, until it is pegged."""
    tally: Tally = Tally(dealer=0)
    last_deal: Tally | None = None

    @property
    def dealer(self) -> int:
        return self.tally.dealer

    @property
    def last_to_lay(self) -> int:
        return self.tally.laid[-1][0]

    def is_in_the_count(self, seat: int) -> bool:
        """As far as all can see: whether its cards fit is its own secret, until it says go."""
        is_full = count_of(self.counting) == THIRTY_ONE
        return bool(self.hands[seat]) and seat not in self.gone and not is_full

    def passed_on_by(self, seat: int) -> "Board":
        other = self.left_of(seat)
        return replace(self, turn=other if self.is_in_the_count(other) else seat)


def next_events(board: Board, table: Table) -> list[Event]:
    if board.due:
        seat = board.last_to_lay if board.tally.laid else board.dealer
        return [Pegged(seat=seat, points=total(board.due), scores=board.due)]
    if board.phase == "discard":
        return [StarterTurned(card=board.stock[0])] if all(board.crib) else []
    if board.phase == "play":
        is_on = board.is_in_the_count(board.turn)
        return [] if is_on else [CountEnded(count=count_of(board.counting))]
    if board.deal and len(board.tally.shows) < SHOWS:
        return [_next_show(board)]
    deal = board.deal + 1
    pack = shuffled_for(deal, DECK, table)
    return [Dealt.of(deal, *dealt_round(pack, 2, 2 * DEALT, first=deal % 2))]


def _next_show(board: Board) -> HandShown:
    tally = board.tally
    assert tally.starter
    seat = board.dealer if tally.shows else board.left_of(board.dealer)
    is_crib = len(tally.shows) == SHOWS - 1
    held = sum(board.crib, ()) if is_crib else (card for by, card in tally.laid if by == seat)
    cards = tuple(sorted(held, key=by_rank))
    scores = in_show(cards, tally.starter, is_crib=is_crib)
    return HandShown(seat=seat, cards=cards, points=total(scores), scores=scores, is_crib=is_crib)


def after(board: Board, event: Event) -> Board:
    tally = board.tally
    match event:
        case StarterTurned(card=card):
            return replace(
                board,
                stock=board.stock[1:],
                tally=replace(tally, starter=card),
                due=(("heels", 2, (card,)),) if card[0] == "J" else (),
                phase="play",
                turn=board.left_of(board.dealer),
            )
        case Pegged():
            return _scored(board, event, replace(tally, pegs=(*tally.pegs, event)))
        case HandShown():
            return _scored(board, event, replace(tally, shows=(*tally.shows, event)))
        case CountEnded(count=count):
            fresh = replace(
                board,
                counting=(),
                gone=(),
                due=() if count == THIRTY_ONE else (("last-card", 1, board.counting[-1:]),),
                phase="play" if any(board.hands) else "show",
            )
            return fresh.passed_on_by(board.last_to_lay)
    assert isinstance(event, Dealt)
    return replace(
        board,
        deal=event.deal,
        hands=event.hands,
        stock=event.stock,
        crib=((), ()),
        phase="discard",
        tally=Tally(dealer=(event.deal - 1) % 2),
        last_deal=tally if board.deal else None,
    )


def _scored(board: Board, event: Pegged | HandShown, tally: Tally) -> Board:
    scores = at_seat(board.scores, event.seat, board.scores[event.seat] + event.points)
    return replace(board, scores=scores, tally=tally, due=())
