"""Where the checkers stand. Each player counts the points from their own side."""

from collections.abc import Iterable, Mapping
from operator import mul
from typing import NamedTuple

OFF = 0
BAR = 25
HOME = 6
"""The highest point of a home board."""
CHECKERS = 15

Side = bytes
"""One player's 26 counts: borne off, points 1 to 24, the bar. Point p faces the other's 25 - p."""
Dice = tuple[int, int]
Step = tuple[int, int]
"""One checker moved by one die: from where, and to where."""


class Board(NamedTuple):
    """The board as one player sees it."""

    mover: Side
    opponent: Side

    def turned(self) -> "Board":
        return Board(self.opponent, self.mover)

    def facing(self, point: int) -> int:
        """How many of the opponent's checkers are on one of the mover's 24 points."""
        return self.opponent[BAR - point]

    def after(self, steps: Iterable[Step]) -> "Board":
        """The board after steps that are known to be legal."""
        mover, opponent = bytearray(self.mover), bytearray(self.opponent)
        for start, end in steps:
            mover[start] -= 1
            mover[end] += 1
            if end != OFF and opponent[BAR - end]:
                opponent[BAR - end] = 0
                opponent[BAR] += 1
        return Board(bytes(mover), bytes(opponent))

    def hits(self, after: "Board") -> frozenset[int]:
        """The mover's points on which a blot was hit between this board and a later one."""
        if after.opponent == self.opponent:
            return frozenset()
        return frozenset(p for p in range(1, BAR) if self.facing(p) > after.facing(p))


def side_of(checkers: Mapping[int, int]) -> Side:
    """A side from its checkers by point, `BAR` included. The rest have been borne off."""
    in_play = [checkers.get(point, 0) for point in range(1, BAR + 1)]
    return bytes([CHECKERS - sum(in_play), *in_play])


def pips(side: Side) -> int:
    total: int = sum(map(mul, side, range(BAR + 1)))
    return total


def rearmost(side: Side) -> int:
    """The point of the checker with the furthest to go; `OFF` once all are off."""
    return len(side.rstrip(b"\0")) - 1


OPENING_SIDE = side_of({24: 2, 13: 5, 8: 3, 6: 5})
OPENING = Board(OPENING_SIDE, OPENING_SIDE)
