"""Hidden hands and a stock, of cards or of tiles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from domain.refusals import illegal_move
from domain.rules import Table
from domain.tables.events import Pile
from domain.tables.sitting import Sitting, TableView, at_seat, table_view


@dataclass(frozen=True, slots=True, kw_only=True)
class Holding(Sitting):
    hands: tuple[Pile, ...]
    """By seat, in the order in which the cards came."""
    stock: Pile = ()
    """Whatever was not dealt, whether or not the game draws from it."""
    deal: int = 0
    """How many deals there have been."""


HoldingT = TypeVar("HoldingT", bound=Holding)


class HandsView(TableView):
    """A table game with hidden hands, as it stands."""

    deal: int
    """From 1."""
    hands: list[list[str] | None]
    """By seat. Null for a hand that is not yours."""
    hand_sizes: list[int]
    stock_size: int


def hands_view(state: Holding, seats: Sequence[int], order: Callable[[str], Any]) -> HandsView:
    return {
        **table_view(state),
        "deal": state.deal,
        "hands": [
            sorted(hand, key=order) if seat in seats else None
            for seat, hand in enumerate(state.hands)
        ],
        "hand_sizes": [len(hand) for hand in state.hands],
        "stock_size": len(state.stock),
    }


def seat_lines(view: Mapping[str, Any]) -> list[str]:
    """For a terminal: each seat's score, and its hand or how much it holds."""
    return [
        f"Seat {seat}  score {score:>4}  {f'{size} in hand' if hand is None else ' '.join(hand)}"
        for seat, (score, hand, size) in enumerate(
            zip(view["scores"], view["hands"], view["hand_sizes"], strict=True)
        )
    ]


def shuffled_for(deal: int, pack: Iterable[str], table: Table) -> list[str]:
    """The pack as it lies before this deal, which is counted from 1."""
    return table.chance(f"deal/{deal}").shuffled(pack)


def dealt_round(
    pack: Sequence[str], seats: int, cards: int, first: int = 0
) -> tuple[list[Pile], Pile]:
    """The hands and the rest, when so many cards in all go round one at a time from `first`."""
    hands = [tuple(pack[(seat - first) % seats : cards : seats]) for seat in range(seats)]
    return hands, tuple(pack[cards:])


def without(pile: Sequence[str], cards: Iterable[str]) -> Pile:
    """Less one of each, since a pack may hold a card twice."""
    left = list(pile)
    for card in cards:
        left.remove(card)
    return tuple(left)


def holder_of(hands: Sequence[Pile], card: str) -> int:
    return next(seat for seat, hand in enumerate(hands) if card in hand)


def after_draw(state: HoldingT, seat: int, count: int) -> HoldingT:
    hand = state.hands[seat] + state.stock[:count]
    return replace(state, hands=at_seat(state.hands, seat, hand), stock=state.stock[count:])


def check_held(hand: Sequence[str], cards: Sequence[str]) -> None:
    """The words are the same wherever a missing card lies."""
    for card in cards:
        if card not in hand:
            raise illegal_move("not_in_hand", f"You do not hold {card}.")
        if cards.count(card) > hand.count(card):
            raise illegal_move("named_twice", f"You name {card} more often than you hold it.")
