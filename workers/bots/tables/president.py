"""President: give back the lowest odd cards, and then climb."""

from collections import Counter

from domain.games.climbing.combinations import height
from domain.games.climbing.president import President
from workers.bots.tables.climbing import choose_on
from workers.bots.tables.turns import Turn

_FOR_A_MATCH = 12
"""A card is worth three ranks more for each other of its rank that the hand keeps."""


def choose(turn: Turn) -> str:
    if not turn.state["to_give"][turn.seat]:
        return choose_on(President.ladder, turn)
    held = Counter(card[0] for card in turn.hand)

    def loss(move: str) -> int:
        cards = move.split()[1:]
        kept = held - Counter(card[0] for card in cards)
        return sum(height(card) + _FOR_A_MATCH * kept[card[0]] for card in cards)

    return min(turn.moves, key=loss)
