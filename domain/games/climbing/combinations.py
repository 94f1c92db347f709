"""The order of the cards, the plays that they make, and which play beats which."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, combinations, groupby, product
from typing import Literal, NamedTuple

from domain.cards.deck import Card
from domain.tables.events import Pile

RISING_RANKS, RISING_SUITS = "3456789TJQKA2", "DCHS"
FIVE = 5

Kind = Literal[
    "single",
    "pair",
    "triple",
    "four",
    "straight",
    "flush",
    "full_house",
    "four_and_one",
    "straight_flush",
]
_OF_A_RANK: tuple[Kind, ...] = ("single", "pair", "triple", "four")
_RISING_KINDS = (*_OF_A_RANK, "straight", "flush", "full_house", "four_and_one", "straight_flush")
_RUNS = RISING_RANKS.removesuffix("2")


@cache
def height(card: Card) -> int:
    return RISING_RANKS.index(card[0]) * len(RISING_SUITS) + RISING_SUITS.index(card[1])


def rising(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=height))


class Combination(NamedTuple):
    cards: Pile
    kind: Kind
    top: Card
    """The card that decides between two of a kind."""


@lru_cache(maxsize=4096)
def combination(cards: Pile) -> Combination | None:
    """What these cards, lowest first, are together."""
    ranks = "".join(card[0] for card in cards)
    if ranks[0] == ranks[-1]:
        return Combination(cards, _OF_A_RANK[len(cards) - 1], cards[-1])
    if len(cards) != FIVE:
        return None
    if len(set(ranks)) == 2:
        # Whichever rank there are more of, the middle card has it.
        most = [card for card in cards if card[0] == ranks[2]]
        return Combination(cards, "full_house" if len(most) == 3 else "four_and_one", most[-1])
    is_flush = len({card[1] for card in cards}) == 1
    if ranks in _RUNS:
        return Combination(cards, "straight_flush" if is_flush else "straight", cards[-1])
    return Combination(cards, "flush", cards[-1]) if is_flush else None


@dataclass(frozen=True, slots=True)
class Ladder:
    """The plays of one game, and their order."""

    sizes: tuple[int, ...]
    suits_count: bool
    described: str

    def play_of(self, cards: Pile) -> Combination | None:
        return combination(cards) if len(cards) in self.sizes else None

    def strength(self, play: Combination) -> tuple[int, int]:
        """Among plays of its size."""
        top = height(play.top) if self.suits_count else RISING_RANKS.index(play.top[0])
        return _RISING_KINDS.index(play.kind), top

    def plays(self, hand: Iterable[Card], beating: Combination | None = None) -> list[Combination]:
        """By size, and then the weakest first."""
        held, found = rising(hand), []
        for size in (len(beating.cards),) if beating else self.sizes:
            sets = _fives(held) if size == FIVE else _of_a_rank(held, size)
            found += sorted(filter(None, map(combination, sets)), key=self.strength)
        if beating is None:
            return found
        bar = self.strength(beating)
        return [play for play in found if self.strength(play) > bar]


def _grouped(cards: Sequence[Card], key: Callable[[Card], str]) -> dict[str, Pile]:
    return {name: tuple(group) for name, group in groupby(sorted(cards, key=key), key)}


def _of_a_rank(held: Pile, size: int) -> Iterator[Pile]:
    for _, cards in groupby(held, lambda card: card[0]):
        yield from combinations(cards, size)


def _fives(held: Pile) -> Iterable[Pile]:
    """Built kind by kind, since 18 cards can be taken five at a time in 8,568 ways."""
    ranks, suits = _grouped(held, lambda card: card[0]), _grouped(held, lambda card: card[1])
    runs = (_RUNS[low : low + FIVE] for low in range(len(_RUNS) - FIVE + 1))
    straights = (five for run in runs for five in product(*(ranks.get(rank, ()) for rank in run)))
    flushes = (five for cards in suits.values() for five in combinations(cards, FIVE))
    two_ranks = (
        rising(most + rest)
        for size in (3, 4)
        for most in _of_a_rank(held, size)
        for rest in _of_a_rank(held, FIVE - size)
        if most[0][0] != rest[0][0]
    )
    return dict.fromkeys(chain(straights, flushes, two_ranks))
