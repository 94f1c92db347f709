"""Gin Rummy, by taking discards that meld, keeping cards that soon may, and knocking at once."""

from collections.abc import Collection, Iterator
from itertools import combinations

from domain.cards.deck import SUITS, Card, pips
from domain.games.gin_rummy.melds import best_layout, counts_after_discard, neighbours
from workers.bots.tables.turns import Turn

_PER_OUT_AND_CARD_IN_STOCK = 0.08
"""In deadwood: what each card that would complete a meld is worth, while there is time."""
_PER_GIFT = 2.5
"""The same, for each card in the opponent's hand that a discard would go with."""
_WORTH_A_TURN = 6
"""The least that an unmelded discard must save, to be taken in place of a draw."""


def choose(turn: Turn) -> str:
    if turn.state["phase"] == "draw":
        return "take" if _is_wanted(turn.state["discards"][-1], turn.hand) else "draw"
    counts = counts_after_discard(turn.hand)
    if knocks := [move for move in turn.moves if move.startswith("knock")]:
        return min(knocks, key=lambda move: counts[move[-2:]])
    theirs = turn.state["known"][1 - turn.seat]
    gone = {*turn.state["discards"], *theirs, *turn.hand}
    loose = set(best_layout(turn.hand).deadwood)
    per_out: float = _PER_OUT_AND_CARD_IN_STOCK * turn.state["stock_size"]

    def cost(move: str) -> float:
        card = move[-2:]
        outs = set(_completing(loose - {card})) - gone
        gifts = sum(other[0] == card[0] or other in neighbours(card) for other in theirs)
        return counts[card] - per_out * len(outs) + _PER_GIFT * gifts

    return min(turn.moves, key=cost)


def _is_wanted(card: Card, hand: Collection[Card]) -> bool:
    counts = counts_after_discard([*hand, card])
    now = counts.pop(card)
    saving = now - min(counts.values())
    if card not in best_layout([*hand, card]).deadwood:
        return saving > 0
    return pips(card) <= 2 and saving >= _WORTH_A_TURN and now < 30


def _completing(cards: Collection[Card]) -> Iterator[Card]:
    """The cards that make a meld with two of these."""
    for first, second in combinations(cards, 2):
        if first[0] == second[0]:
            yield from (first[0] + suit for suit in SUITS)
        elif first[1] == second[1]:
            beside_first, beside_second = set(neighbours(first)), set(neighbours(second))
            is_adjacent = second in beside_first
            yield from beside_first | beside_second if is_adjacent else beside_first & beside_second
