"""The cards as they lie, and the rules that move them. This is the checker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from domain.cards.deck import ACE, DECK, KING, RANKS, SUITS, Card, is_red, rank_of, suit_of
from domain.games.klondike.settings import KlondikeSettings
from domain.refusals import Refused, illegal_move

COLUMNS = 7
FOUNDATION = "F"
DESTINATIONS = (FOUNDATION, *map(str, range(1, COLUMNS + 1)))

_WASTE_TO_COLUMN, _TO_FOUNDATION, _TURNED_UP, _OFF_FOUNDATION = 5, 10, 5, -15
_RECYCLED = {1: -100, 3: -20}

Pile = tuple[Card, ...]
"""Its top card is last."""


@dataclass(frozen=True, slots=True)
class Column:
    down: Pile
    up: Pile


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[Column, ...]
    stock: Pile
    waste: Pile = ()
    home: frozenset[Card] = frozenset()
    """The cards on the foundations."""
    recycles: int = 0
    standard_score: int = 0

    @classmethod
    def dealt(cls, deck: Sequence[Card]) -> Self:
        """Each column in turn from its bottom, and then the stock from its top."""
        cards = iter(deck)
        piles = [tuple(next(cards) for _ in range(size + 1)) for size in range(COLUMNS)]
        return cls(tuple(Column(pile[:-1], pile[-1:]) for pile in piles), tuple(cards)[::-1])

    @property
    def is_won(self) -> bool:
        return len(self.home) == len(DECK)

    @property
    def plays_itself(self) -> bool:
        """The lowest card left is then always on top of a column."""
        return not (self.is_won or self.stock or self.waste or any(c.down for c in self.columns))

    def foundation(self, suit: str) -> Pile:
        return tuple(rank + suit for rank in RANKS if rank + suit in self.home)

    def within_reach(self) -> Iterator[Card]:
        yield from self.waste[-1:]
        for column in self.columns:
            yield from column.up
        for suit in SUITS:
            yield from self.foundation(suit)[-1:]

    def objection_to_drawing(self, settings: KlondikeSettings) -> Refused | None:
        if not self.stock and not self.waste:
            return illegal_move("stock_empty", "The stock and the waste are both empty.")
        if not self.stock and self.recycles + 1 == settings.passes:
            return illegal_move("no_passes_left", "That was your last pass through the stock.")
        return None

    def after_drawing(self, count: int) -> Self:
        if not self.stock:
            turned = replace(self, stock=self.waste[::-1], waste=(), recycles=self.recycles + 1)
            return turned._scoring(_RECYCLED[count])
        drawn = self.stock[-count:][::-1]
        return replace(self, stock=self.stock[:-count], waste=self.waste + drawn)

    def objection_to_moving(self, card: Card, to: str) -> Refused | None:
        if card not in self.within_reach():
            # One answer for every such card, or asking would tell where it lies.
            detail = f"{card} is not face up in a column, or on top of the waste or a foundation."
            return illegal_move("out_of_reach", detail)
        return self.objection_to_landing(card, to)

    def objection_to_landing(self, card: Card, to: str) -> Refused | None:
        if to == FOUNDATION:
            return self._objection_to_going_home(card)
        pile = self.columns[int(to) - 1].up
        if not pile and rank_of(card) != KING:
            return illegal_move("kings_only", "Only a king starts an empty column.")
        if pile and (rank_of(pile[-1]) != rank_of(card) + 1 or is_red(pile[-1]) == is_red(card)):
            detail = f"{card} does not go on {pile[-1]}. Columns build down in alternate colours."
            return illegal_move("does_not_build", detail)
        return None

    def after_moving(self, card: Card, to: str) -> Self:
        table, run = self._lifting(card)
        if to == FOUNDATION:
            return replace(table, home=table.home | {card})._scoring(_TO_FOUNDATION)
        index = int(to) - 1
        column = table.columns[index]
        table = table._with(index, Column(column.down, column.up + run))
        return table._scoring(_WASTE_TO_COLUMN if card in self.waste else 0)

    def finished(self) -> Self:
        left = len(DECK) - len(self.home)
        bare = replace(self, columns=(Column((), ()),) * COLUMNS, home=frozenset(DECK))
        return bare._scoring(_TO_FOUNDATION * left)

    def _objection_to_going_home(self, card: Card) -> Refused | None:
        if any(card in column.up[:-1] for column in self.columns):
            return illegal_move("covered", f"{card} has cards on it. They go up one at a time.")
        if rank_of(card) != ACE + len(self.foundation(suit_of(card))):
            detail = f"{card} is not next on its foundation, which builds up from the ace."
            return illegal_move("not_next", detail)
        return None

    def _lifting(self, card: Card) -> tuple[Self, Pile]:
        for index, column in enumerate(self.columns):
            if card in column.up:
                at, down = column.up.index(card), column.down
                if at or not down:
                    return self._with(index, Column(down, column.up[:at])), column.up[at:]
                turned = self._with(index, Column(down[:-1], down[-1:]))
                return turned._scoring(_TURNED_UP), column.up
        if card in self.home:
            return replace(self, home=self.home - {card})._scoring(_OFF_FOUNDATION), (card,)
        return replace(self, waste=self.waste[:-1]), (card,)

    def _with(self, index: int, column: Column) -> Self:
        return replace(self, columns=(*self.columns[:index], column, *self.columns[index + 1 :]))

    def _scoring(self, points: int) -> Self:
        return replace(self, standard_score=max(0, self.standard_score + points))
