"""What the built-in evaluator notices about a position in which checkers can still be hit.

Sets of points are integers with a bit to a point, so that a search can afford to look.
"""

from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from domain.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Side, pips, rearmost

ROLLS = tuple(((a, b), 1 if a == b else 2) for a in range(1, 7) for b in range(1, a + 1))
"""Each roll, and in how many of 36 ways it comes."""

_REACH = 12
_WITHIN_REACH = (1 << _REACH + 1) - 2
_DIRECT = (1 << HOME + 1) - 2
_BACK = BAR - HOME - 1
"""A checker from here back is still in the opposing home board, or on its bar point."""


class Shape(NamedTuple):
    """What can be said of one side without looking at the other."""

    pips: int
    rear: int
    bar: int
    off: float
    occupied: int
    wall: int
    """The points that it holds, as the opponent numbers them."""
    blots: tuple[int, ...]
    """As the opponent numbers them, which is also the pips that a hit would cost."""
    home: float
    """How much of its home board is closed, from 0 to 1."""
    back: int
    anchored: bool
    spare: float
    """The pips that it can play before its position starts to break, in hundreds."""
    to_come_home: float


@lru_cache(maxsize=8192)
def shape_of(side: Side) -> Shape:
    points = range(1, BAR)
    return Shape(
        pips=pips(side),
        rear=rearmost(side),
        bar=side[BAR],
        off=side[OFF] / CHECKERS,
        occupied=sum(1 << point for point in range(1, BAR + 1) if side[point]),
        wall=sum(1 << BAR - point for point in points if side[point] > 1),
        blots=tuple(BAR - point for point in points if side[point] == 1),
        home=sum(count > 1 for count in side[1 : HOME + 1]) / HOME,
        back=sum(side[_BACK:]),
        anchored=max(side[_BACK:BAR]) > 1,
        spare=sum(side[point] * (point - 5) for point in range(HOME, _BACK)) / 100,
        to_come_home=sum(side[p] * (p - HOME) for p in range(HOME + 1, BAR + 1)) / 100,
    )


def layout(side: Side) -> list[float]:
    """Point by point: a blot, a made point, a spare checker, and a pile. Then the whole."""
    terms: list[float] = []
    for count in side[1:BAR]:
        terms += (count == 1, count > 1, count > 2, max(0, count - 3))
    shape = shape_of(side)
    prime = max(map(len, f"{shape.wall >> _REACH:b}".split("0")))
    terms += (prime > 2, prime > 3, prime > 4, prime > 5, shape.home**2, shape.anchored)
    terms += (shape.bar > 0, shape.bar, shape.off > 0, shape.off, shape.off**2)
    terms += (shape.back == 0, shape.back == 1, shape.back > 2, shape.rear <= HOME)
    return [*terms, sqrt(shape.to_come_home)]


def struggle(played: Shape, on_roll: Shape) -> list[float]:
    """The race, and then what each side threatens to do to the other."""
    lead = (on_roll.pips - played.pips - 4) / sqrt(on_roll.pips + played.pips)
    contact = (played.rear + on_roll.rear - BAR) / BAR
    bounded = lead / (1 + abs(lead) / 3)
    return [
        *(1.0, lead, bounded, bounded * contact, contact),
        *_threats(played, on_roll, bounded),
        *_threats(on_roll, played, -bounded),
    ]


def _threats(side: Shape, enemy: Shape, lead: float) -> tuple[float, ...]:
    """How exposed one side's blots are, and how hemmed in its rearmost checker is."""
    distances, cost = 0, 0.0
    for blot in side.blots:
        if enemy.bar > 1:
            aimed = (1 << BAR >> blot) & _DIRECT
        else:
            aimed = (enemy.occupied >> blot) & _WITHIN_REACH
        distances |= aimed
        cost += _shots(aimed) * blot / BAR
    shut_in, shut_out = enemy.home**2, side.home**2
    hit = _shots(distances) * (1 - shut_out if enemy.bar else 1)
    ahead = (enemy.wall << _REACH >> side.rear) & (1 << _REACH) - 1
    blocked, at_the_edge = _blockade(ahead)
    waiting = min(side.bar, 2) * shut_in
    return (
        *(hit, hit * shut_in, hit * lead, hit * side.off, hit * shut_out, hit * side.anchored),
        *(cost, cost * shut_in, cost * (enemy.bar > 0), len(side.blots) * shut_in),
        *(blocked, blocked**2, blocked * min(side.back, 3), blocked * at_the_edge),
        *(blocked * enemy.spare, blocked * side.spare, blocked * side.off, blocked * lead),
        *(waiting, waiting * side.anchored, waiting * side.off, waiting * len(side.blots)),
        *(shut_in * min(side.back, 3), shut_in * (side.back > 0 and not side.anchored)),
        *(shut_in * lead, side.to_come_home * enemy.off, (enemy.rear > _BACK) * side.off),
    )


@cache
def _shots(distances: int) -> float:
    """The chance of a roll that covers one of these distances, if nothing is in the way."""

    def covers(high: int, low: int) -> bool:
        reached = (high, 2 * high, 3 * high, 4 * high) if high == low else (high, low, high + low)
        return any(distances >> distance & 1 for distance in reached)

    return sum(ways for dice, ways in ROLLS if covers(*dice)) / 36


@cache
def _blockade(ahead: int) -> tuple[float, bool]:
    """For a checker with these twelve points before it: the share of rolls that it cannot run."""

    def held(distance: int) -> bool:
        return bool(ahead >> _REACH - distance & 1)

    stopped = sum(ways for (a, b), ways in ROLLS if held(a + b) or (held(a) and held(b)))
    return stopped / 36, held(1)
