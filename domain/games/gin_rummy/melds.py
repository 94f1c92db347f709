"""Melds, deadwood and lay-offs. The search is exhaustive, since a hand has few ways to meld."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from domain.cards.deck import RANKS, SUITS, Card, by_rank, pips, rank_of
from domain.tables.events import Pile

SHORTEST_MELD = 3


@dataclass(frozen=True, slots=True)
class Layout:
    melds: tuple[Pile, ...]
    deadwood: Pile
    laid_off: Pile = ()

    @property
    def count(self) -> int:
        return sum(map(pips, self.deadwood))


def best_layout(hand: Iterable[Card]) -> Layout:
    return min(_layouts(frozenset(hand)), key=lambda layout: layout.count)


def counts_after_discard(hand: Iterable[Card]) -> dict[Card, int]:
    """For each card, the least deadwood that the hand has without it."""
    counts: dict[Card, int] = {}
    # The layouts include those that leave a meld unmade, so every card is deadwood in some.
    for layout in _layouts(frozenset(hand)):
        count = layout.count
        for card in layout.deadwood:
            counts[card] = min(count - pips(card), counts.get(card, count))
    return counts


def showdown(knocker: Iterable[Card], defender: Iterable[Card]) -> tuple[Layout, Layout]:
    """The knocker has its least deadwood, in the way that leaves the defender the most."""
    own, defences = _layouts(frozenset(knocker)), _layouts(frozenset(defender))
    least = min(layout.count for layout in own)

    def answer(layout: Layout) -> Layout:
        # Nothing is laid off on gin.
        open_melds = layout.melds if least else ()
        return min((_laying_off(each, open_melds) for each in defences), key=lambda it: it.count)

    pairs = ((layout, answer(layout)) for layout in own if layout.count == least)
    return max(pairs, key=lambda pair: pair[1].count)


def neighbours(card: Card) -> list[Card]:
    """The cards next to it in its suit. Aces are low."""
    ranks = (rank_of(card) - 1, rank_of(card) + 1)
    return [RANKS[rank - 1] + card[1] for rank in ranks if 1 <= rank <= len(RANKS)]


@lru_cache(maxsize=256)
def _layouts(hand: frozenset[Card]) -> tuple[Layout, ...]:
    """Every choice of melds that share no card, in an order that depends on the cards alone."""
    cards = tuple(sorted(hand, key=by_rank))
    layouts = [Layout((), cards)]
    for meld in (*_runs(cards), *_sets(cards)):
        layouts += [
            Layout((*layout.melds, meld), tuple(c for c in layout.deadwood if c not in meld))
            for layout in layouts
            if all(card in layout.deadwood for card in meld)
        ]
    # Of equal layouts, one long run reads better than two short ones.
    return tuple(sorted(layouts, key=lambda layout: len(layout.melds)))


def _sets(cards: Sequence[Card]) -> Iterator[Pile]:
    for _, group in groupby(cards, key=lambda card: card[0]):
        alike = tuple(group)
        for size in range(SHORTEST_MELD, len(alike) + 1):
            yield from combinations(alike, size)


def _runs(cards: Sequence[Card]) -> Iterator[Pile]:
    for suit in SUITS:
        ranks = "".join(card[0] for card in cards if card[1] == suit)
        for start in range(len(ranks)):
            for end in range(start + SHORTEST_MELD, len(ranks) + 1):
                if ranks[start:end] not in RANKS:
                    break
                yield tuple(rank + suit for rank in ranks[start:end])


def _laying_off(layout: Layout, melds: Collection[Pile]) -> Layout:
    ranks_of_sets = {meld[0][0] for meld in melds if meld[0][0] == meld[1][0]}
    in_runs = {card for meld in melds if meld[0][0] != meld[1][0] for card in meld}
    # A card that lengthens a run opens the way for the next.
    while more := {c for c in layout.deadwood if in_runs.intersection(neighbours(c))} - in_runs:
        in_runs |= more
    laid = tuple(card for card in layout.deadwood if card in in_runs or card[0] in ranks_of_sets)
    return Layout(layout.melds, tuple(card for card in layout.deadwood if card not in laid), laid)
