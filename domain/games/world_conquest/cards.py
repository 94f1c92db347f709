"""The cards, which are written as `land:alaska` or `wild:1`, and the sets that they make."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from domain.games.world_conquest.world import NAMES, NUMBERS
from domain.tables.events import Pile

SET = 3
FULL_HAND = 5
"""So many cards always hold a set, and their player has to trade."""

_KINDS = ("land", "sea", "air")
_FIRST_SETS = (4, 6, 8, 10, 12, 15)

PACK = (*(f"{_KINDS[n % 3]}:{name}" for n, name in enumerate(NAMES)), "wild:1", "wild:2")


def in_order(cards: Iterable[str]) -> Pile:
    """By territory, with the wilds last."""
    return tuple(sorted(cards, key=PACK.index))


def kind_of(card: str) -> str:
    return card.partition(":")[0]


def territories_on(cards: Iterable[str]) -> list[int]:
    return [NUMBERS[card.partition(":")[2]] for card in cards if kind_of(card) != "wild"]


def is_set(cards: Sequence[str]) -> bool:
    kinds = set(map(kind_of, cards))
    return "wild" in kinds or len(kinds) in (1, SET)


def sets_in(hand: Pile) -> list[Pile]:
    return list(filter(is_set, combinations(in_order(hand), SET)))


def set_value(traded: int) -> int:
    """The armies for the next set, when the whole table has traded so many."""
    beyond = traded + 1 - len(_FIRST_SETS)
    return _FIRST_SETS[-1] + 5 * beyond if beyond > 0 else _FIRST_SETS[traded]
