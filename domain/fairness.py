"""Pearson's chi-square test, by which anyone can ask whether counts look like fair dice."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_LEAST_EXPECTED = 5
"""The usual rule: with fewer expected of any outcome, the p-value is only a rough one."""


@dataclass(frozen=True, slots=True)
class Fit:
    counts: Sequence[int]
    expected: Sequence[float]
    degrees: int
    chi_square: float | None
    p_value: float | None
    """How often fair dice would stray at least this far. None when nothing has been counted."""
    enough: bool


def fit(counts: Sequence[int], odds: Sequence[int]) -> Fit:
    """Compare counts with their odds: `(1, 5)` is one in six, against the rest."""
    expected = [sum(counts) * share / sum(odds) for share in odds]
    degrees = len(counts) - 1
    if not any(counts):
        return Fit(counts, expected, degrees, None, None, enough=False)
    chi_square = sum((seen - due) ** 2 / due for seen, due in zip(counts, expected, strict=True))
    enough = min(expected) >= _LEAST_EXPECTED
    return Fit(counts, expected, degrees, chi_square, upper_tail(chi_square, degrees), enough)


def upper_tail(chi_square: float, degrees: int) -> float:
    """The chance of a larger value, which for whole degrees of freedom is a finite sum."""
    half = chi_square / 2
    odd = degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    series = math.exp(-half) * sum(math.pow(half, n) / math.gamma(n + 1) for n in powers)
    return min(1.0, series + (math.erfc(math.sqrt(half)) if odd else 0.0))
