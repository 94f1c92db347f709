"""A game of Go Fish as it stands, and what happens in it with nobody acting."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from domain.cards.deck import DECK, RANKS
from domain.events import Event
from domain.rules import Table
from domain.tables.events import Dealt, Drawn, Pile, TurnEnded
from domain.tables.hands import Holding, after_draw, dealt_round, shuffled_for, without
from domain.tables.sitting import at_seat

BOOK = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered(Event):
    """The seat that was asked hands over all its cards of the rank. With none, it is "Go fish"."""

    name = "answered"

    seat: int
    cards: Pile


@dataclass(frozen=True, slots=True, kw_only=True)
class BookLaid(Event):
    name = "book_laid"

    seat: int
    rank: str


@dataclass(frozen=True, slots=True)
class Question:
    seat: int
    of: int
    rank: str
    given: Pile = ()
    fished: Literal["nothing", "caught", "missed"] = "nothing"
    caught: Pile = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Pond(Holding):
    books: tuple[tuple[str, ...], ...]
    """By seat: their ranks."""
    turn: int = 0
    step: Literal["ask", "answer", "fish", "end"] = "ask"
    questions: tuple[Question, ...] = ()

    def others_with_cards(self, seat: int) -> list[int]:
        return [other for other, hand in enumerate(self.hands) if hand and other != seat]


def of_rank(hand: Pile, rank: str) -> Pile:
    """In the pack's order, which does not tell when each was drawn."""
    return tuple(sorted((card for card in hand if card[0] == rank), key=DECK.index))


def next_event(pond: Pond, table: Table) -> Event | None:
    if not pond.deal:
        pack, each = shuffled_for(1, DECK, table), 7 if pond.seats <= 3 else 5
        return Dealt.of(1, *dealt_round(pack, pond.seats, each * pond.seats, first=1))
    if pond.step == "answer":
        asked = pond.questions[-1]
        return Answered(seat=asked.of, cards=of_rank(pond.hands[asked.of], asked.rank))
    if book := _book_in_hand(pond):
        return book
    seat, top = pond.turn, pond.stock[:1]
    if pond.step == "ask" and pond.hands[seat] and pond.others_with_cards(seat):
        return None
    if pond.step == "end" or not top:
        return TurnEnded(seat=seat)
    is_caught = pond.step == "fish" and top[0][0] == pond.questions[-1].rank
    return Drawn.of(seat, top, shown=top if is_caught else ())


def after(pond: Pond, event: Event) -> Pond:
    match event:
        case Dealt():
            return replace(pond, deal=1, hands=event.hands, stock=event.stock, turn=1)
        case Answered(seat=seat, cards=cards):
            hands = at_seat(pond.hands, seat, without(pond.hands[seat], cards))
            hands = at_seat(hands, pond.turn, hands[pond.turn] + cards)
            questions = (*pond.questions[:-1], replace(pond.questions[-1], given=cards))
            return replace(pond, hands=hands, questions=questions, step="ask" if cards else "fish")
        case Drawn():
            return _after_drawing(pond, event)
        case BookLaid(seat=seat, rank=rank):
            hand = pond.hands[seat]
            return replace(
                pond,
                hands=at_seat(pond.hands, seat, without(hand, of_rank(hand, rank))),
                books=at_seat(pond.books, seat, (*pond.books[seat], rank)),
                scores=at_seat(pond.scores, seat, pond.scores[seat] + 1),
            )
    return replace(pond, turn=pond.left_of(pond.turn), step="ask")


def _after_drawing(pond: Pond, drawn: Drawn) -> Pond:
    seat, pond = drawn.seat, after_draw(pond, drawn.seat, drawn.count)
    if pond.step == "ask":
        # It drew for want of a card to ask for, or of anybody to ask.
        return replace(pond, step="ask" if pond.others_with_cards(seat) else "end")
    fished: Literal["caught", "missed"] = "caught" if drawn.shown else "missed"
    asked = replace(pond.questions[-1], fished=fished, caught=drawn.shown)
    questions = (*pond.questions[:-1], asked)
    return replace(pond, questions=questions, step="ask" if drawn.shown else "end")


def _book_in_hand(pond: Pond) -> BookLaid | None:
    for seat in pond.round_from(pond.turn) if not pond.questions else (pond.turn,):
        held = Counter(card[0] for card in pond.hands[seat])
        if rank := next((rank for rank in RANKS if held[rank] == BOOK), None):
            return BookLaid(seat=seat, rank=rank)
    return None
