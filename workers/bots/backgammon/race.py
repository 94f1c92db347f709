"""Races: how many rolls each side needs, and the chance that one count comes in under another."""

from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from domain.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Side, pips

_PIPS_A_ROLL = 49 / 6
_VARIANCE_A_PIP = 0.03
"""In rolls squared: how much less certain each further pip makes the length of a race."""
_OPPOSING_HOME = BAR - HOME


class Journey(NamedTuple):
    """The rolls that a side expects to need for something, and the variance of that."""

    rolls: float
    variance: float


@lru_cache(maxsize=4096)
def to_finish(side: Side) -> Journey:
    count, left = pips(side), CHECKERS - side[OFF]
    # Pips are wasted on the way off: by checkers piled low, by gaps, and by each quarter to cross.
    piled = 2.3 * max(0, side[1] - 1) + 1.2 * max(0, side[2] - 1) + 0.6 * max(0, side[3] - 2)
    gaps = sum(not side[point] and any(side[point:]) for point in (4, 5, 6))
    crossings = sum(side[point] * ((point - 1) // HOME) for point in range(HOME + 1, BAR + 1))
    low = 0.9 * side[1] + 0.5 * side[2] + 0.2 * side[3]
    wasted = 4.5 + 0.15 * left + 0.7 * piled + low + 0.5 * gaps + 0.4 * crossings
    return Journey((count + wasted) / _PIPS_A_ROLL, _VARIANCE_A_PIP * count)


@lru_cache(maxsize=4096)
def to_save_the_gammon(side: Side) -> Journey:
    """Every checker home, and then one off."""
    return _to_reach(side, HOME, and_then=1)


@lru_cache(maxsize=4096)
def to_save_the_backgammon(side: Side) -> Journey:
    return _to_reach(side, _OPPOSING_HOME - 1, and_then=0)


def arrives_first(waiting: Journey, on_roll: Journey) -> float:
    """The chance for the side that has just played. A tie goes to the side on roll."""
    lead = (on_roll.rolls - waiting.rolls - 0.5) / sqrt(waiting.variance + on_roll.variance + 0.02)
    # The logistic curve stands in for the normal one: its long tails keep lost races ranked.
    return 1 / (1 + exp(min(-1.7 * lead, 500)))


def _to_reach(side: Side, goal: int, and_then: int) -> Journey:
    behind = range(goal + 1, BAR + 1)
    count = sum(side[point] * (point - goal) for point in behind)
    steps = sum(side[point] * ((point - goal + 5) // 6) for point in behind) + and_then
    # A die is spent on each step however short, so pips alone would flatter many small ones.
    dice = steps + 0.16 * count + 0.25 * (and_then and not any(side[1:4]))
    return Journey(max(dice / 2.33, count / _PIPS_A_ROLL + 0.3 * and_then) + 0.4, 0.03 * count)
