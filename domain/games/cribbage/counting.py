"""What cards are worth, in the play and in the show."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal

from domain.cards.deck import RANKS, Card, by_rank, pips
from domain.tables.events import Pile

FIFTEEN, THIRTY_ONE = 15, 31
SHORTEST_RUN = 3

Kind = Literal["fifteen", "pair", "run", "flush", "nobs", "heels", "last-card", "thirty-one"]
Score = tuple[Kind, int, Pile]
"""What scored, its points, and the cards that made it."""


def total(scores: Iterable[Score]) -> int:
    return sum(points for _, points, _ in scores)


def count_of(cards: Iterable[Card]) -> int:
    return sum(map(pips, cards))


def in_play(laid: Pile) -> tuple[Score, ...]:
    """For the latest card of a count. The point for the last card comes when the count ends."""
    scores: list[Score] = []
    if (count := count_of(laid)) == FIFTEEN:
        scores.append(("fifteen", 2, laid))
    latest = [laid[start:] for start in range(len(laid) - 1)]
    if alike := next((cards for cards in latest if len({c[0] for c in cards}) == 1), None):
        scores.append(("pair", len(alike) * (len(alike) - 1), alike))
    if run := next((cards for cards in latest if _is_run(sorted(cards, key=by_rank))), None):
        scores.append(("run", len(run), run))
    if count == THIRTY_ONE:
        scores.append(("thirty-one", 2, laid))
    return tuple(scores)


def in_show(hand: Sequence[Card], starter: Card, *, is_crib: bool = False) -> tuple[Score, ...]:
    five = tuple(sorted((*hand, starter), key=by_rank))
    scores = by_ranks(five)
    if len({card[1] for card in five}) == 1:
        scores.append(("flush", len(five), five))
    elif len({card[1] for card in hand}) == 1 and not is_crib:
        scores.append(("flush", len(hand), tuple(card for card in five if card != starter)))
    if (nobs := f"J{starter[1]}") in hand:
        scores.append(("nobs", 1, (nobs,)))
    return tuple(scores)


def by_ranks(cards: Pile) -> list[Score]:
    """The fifteens, pairs and runs among cards that are sorted by rank."""
    subsets = [each for size in range(2, len(cards) + 1) for each in combinations(cards, size)]
    runs = list(filter(_is_run, subsets))
    scores: list[Score] = [("fifteen", 2, each) for each in subsets if count_of(each) == FIFTEEN]
    scores += (("pair", 2, (a, b)) for a, b in combinations(cards, 2) if a[0] == b[0])
    scores += (("run", len(run), run) for run in runs if len(run) == len(runs[-1]))
    return scores


def _is_run(rising: Sequence[Card]) -> bool:
    return len(rising) >= SHORTEST_RUN and "".join(card[0] for card in rising) in RANKS
