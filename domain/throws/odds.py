"""The exact odds of a total. Each die is numbered from 1."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from domain.refusals import Refused


class Odds(NamedTuple):
    exactly: Fraction
    at_least: Fraction
    at_most: Fraction


def ways(dice: int, sides: int) -> list[int]:
    """How many throws give each total, from the lowest, which is `dice`."""
    counts = [1]
    for _ in range(dice):
        # One more die sums each window of `sides` counts, as a difference of running sums.
        sums = [*[0] * sides, *accumulate([*counts, *[0] * (sides - 1)])]
        counts = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return counts


@lru_cache(maxsize=128)
def _ways_below(dice: int, sides: int) -> tuple[int, ...]:
    """For each total from the lowest, and for one more than the highest."""
    return tuple(accumulate(ways(dice, sides), initial=0))


def odds_of(total: int, dice: int, sides: int) -> Odds:
    if not dice <= total <= dice * sides:
        detail = f"{dice}d{sides} shows a total from {dice} to {dice * sides}."
        raise Refused("impossible_total", detail)
    below, through = _ways_below(dice, sides)[total - dice : total - dice + 2]
    throws = sides**dice
    return Odds(*(Fraction(part, throws) for part in (through - below, throws - below, through)))


@lru_cache(maxsize=256)
def chance_of_a_tie(players: int, dice: int, sides: int) -> Fraction:
    """That no one player has the highest total alone."""
    counts = ways(dice, sides)
    lower = accumulate(counts, initial=0)
    alone = sum(count * below ** (players - 1) for count, below in zip(counts, lower, strict=False))
    return 1 - Fraction(players * alone, sides ** (dice * players))


def written(chance: Fraction) -> str:
    """In lowest terms, and as text, since the terms can be too large for a JSON number."""
    return f"{chance.numerator}/{chance.denominator}"
