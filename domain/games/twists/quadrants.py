"""The four quadrants, and what a quarter turn does to the stones in one."""

from functools import cache
from itertools import product
from typing import NamedTuple

from domain.boards.bitboards import Bits, bits_of
from domain.boards.grids import Grid


class Twist(NamedTuple):
    quadrant: int
    """0 is top left, 1 top right, 2 bottom left and 3 bottom right."""
    clockwise: bool


TWISTS = tuple(Twist(quadrant, way) for quadrant in range(4) for way in (True, False))


class Turntable:
    """One twist on one board, as a table of every pattern that its quadrant can hold."""

    def __init__(self, grid: Grid, twist: Twist) -> None:
        side = grid.columns // 2
        corner = side * grid.at(*divmod(twist.quadrant, 2))
        places = list(product(range(side), repeat=2))
        self._quadrant = bits_of(corner + grid.at(*place) for place in places)
        self._images = {0: 0}
        for row, column in places:
            image = (column, side - 1 - row) if twist.clockwise else (side - 1 - column, row)
            source, target = 1 << corner + grid.at(row, column), 1 << corner + grid.at(*image)
            self._images |= {was | source: now | target for was, now in self._images.items()}

    def turned(self, stones: Bits) -> Bits:
        inside = stones & self._quadrant
        return stones ^ inside | self._images[inside]


@cache
def turntables(grid: Grid) -> dict[Twist, Turntable]:
    return {twist: Turntable(grid, twist) for twist in TWISTS}
