"""Where the stickers of a cube are, and where a turn takes them.

Stickers are listed face by face, in the order of `FACES`, and each face in reading order as it
lies in the usual net: U above F, D below it, and L, F, R and B in a row.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

FACES = "URFDLB"
COLOURS = "wrgyob"
"""Of those faces, before a scramble."""

Point = tuple[int, int, int]
"""To the right, up and to the front, from the cube's centre, in half stickers."""

_AXES = {"R": (0, 1), "L": (0, -1), "U": (1, 1), "D": (1, -1), "F": (2, 1), "B": (2, -1)}


class Turn(NamedTuple):
    face: str
    first: int
    last: int
    """The layers that turn, counted from 1 at that face."""
    quarters: int
    """Clockwise, as seen from that face: 1, 2 or 3."""

    @property
    def axis(self) -> int:
        return _AXES[self.face][0]

    def inverse(self) -> Self:
        return self._replace(quarters=4 - self.quarters)

    def is_whole(self, side: int) -> bool:
        return (self.first, self.last) == (1, side)


def solved(side: int) -> str:
    return "".join(colour * side**2 for colour in COLOURS)


def faces_of(stickers: str) -> list[str]:
    each = len(stickers) // len(FACES)
    return [stickers[start : start + each] for start in range(0, len(stickers), each)]


def is_solved(stickers: str) -> bool:
    return all(len(set(face)) == 1 for face in faces_of(stickers))


def turned(stickers: str, side: int, turns: Iterable[Turn]) -> str:
    for turn in turns:
        stickers = "".join([stickers[source] for source in destinations(side, turn.inverse())])
    return stickers


@cache
def points(side: int) -> tuple[Point, ...]:
    """The middle of each sticker."""
    steps = range(1 - side, side, 2)
    by_cell = [
        (
            (a, side, d),
            (side, -d, -a),
            (a, -d, side),
            (a, -side, -d),
            (-side, -d, a),
            (-a, -d, -side),
        )
        for d in steps
        for a in steps
    ]
    return tuple(cell[face] for face in range(len(FACES)) for cell in by_cell)


@cache
def destinations(side: int, turn: Turn) -> tuple[int, ...]:
    """Where each sticker goes."""
    axis, sign = _AXES[turn.face]
    u, v = (axis + 1) % 3, (axis + 2) % 3
    index = {point: n for n, point in enumerate(points(side))}

    def moved(point: Point) -> int:
        at = [*point]
        layer = min(side, (side - sign * at[axis]) // 2 + 1)
        if turn.first <= layer <= turn.last:
            for _ in range(sign * turn.quarters % 4):
                at[u], at[v] = at[v], -at[u]
        return index[at[0], at[1], at[2]]

    return tuple(map(moved, points(side)))
