"""Ranks a board's difficulty among others of its size and form."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

Measures = Sequence[int]
"""Each grows with difficulty."""


@dataclass(frozen=True, slots=True)
class Scale:
    weights: Sequence[int]
    columns: Sequence[Sequence[int]]
    """Each measure of the reference boards, sorted."""
    scores: Sequence[int]

    @classmethod
    def of(cls, reference: Sequence[Measures], weights: Sequence[int]) -> Self:
        columns = [sorted(column) for column in zip(*reference, strict=True)]
        return cls(weights, columns, sorted(map(cls(weights, columns, ()).score, reference)))

    def score(self, measures: Measures) -> int:
        parts = zip(self.weights, self.columns, measures, strict=True)
        return sum(weight * _twice_below(column, measure) for weight, column, measure in parts)

    def rank(self, measures: Measures) -> int:
        """The percentile, from 1 to 100, of the weighted sum of its measures' percentiles."""
        return min(
            100, 1 + 50 * _twice_below(self.scores, self.score(measures)) // len(self.scores)
        )


def _twice_below(ordered: Sequence[int], value: int) -> int:
    """Equal values count half, and doubling keeps that whole."""
    return bisect_left(ordered, value) + bisect_right(ordered, value)
