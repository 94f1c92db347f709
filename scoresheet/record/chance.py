"""Draws and shuffles that anyone can repeat from a match's seed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from struct import unpack
from typing import TypeVar

from scoresheet.record.hashing import tagged_hash

T = TypeVar("T")


class Chance:
    """The stream of numbers for one purpose. The same seed and label give the same stream."""

    def __init__(self, seed: bytes, label: str) -> None:
        self._numbers = _numbers(seed, label)

    def below(self, bound: int) -> int:
        # Numbers in the last, incomplete run of `bound` would favour the low results.
        fair = 2**32 - 2**32 % bound
        number = next(self._numbers)
        while number >= fair:
            number = next(self._numbers)
        return number % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last index down."""
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def _numbers(seed: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from unpack(">8I", tagged_hash("scoresheet/chance/1", seed, label, block))
