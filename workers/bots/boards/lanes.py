"""Every stretch of a board in which a line could be made, counted all at once.

The board's rows, columns and diagonals are laid end to end as the bits of one long number, with a
clear bit between them. A stretch is then a run of bits, whichever way it lies on the board and
through whatever joins or wormholes, and a few shifts examine all of them together.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul

from domain.boards.grids import Cell, Grid

Wide = int
"""A set of places in the lanes. A cell has a place in each lane that passes through it."""
Short = tuple[Wide, Wide, Wide, Wide]
"""The first places of a colour's unblocked stretches that lack one stone, two, three and four."""
Heat = dict[Cell, float]

_GAP = -1


class Lanes:
    def __init__(self, lanes: Iterable[Sequence[Cell]], area: int) -> None:
        self._cell_at = [cell for lane in lanes for cell in (_GAP, *lane)]
        self.places = [0] * area
        """By cell."""
        for place, cell in enumerate(self._cell_at):
            if cell != _GAP:
                self.places[cell] |= 1 << place

    def widened(self, cells: Iterable[Cell]) -> Wide:
        return sum(map(self.places.__getitem__, cells))

    def cells(self, places: Wide) -> list[Cell]:
        """A cell comes once for each of its places."""
        found, cell_at = [], self._cell_at
        while places:
            found.append(cell_at[last := places.bit_length() - 1])
            places ^= 1 << last
        return found

    def warm(
        self, heat: Heat, starts: Wide, empty: Wide, line: int, once: float, twice: float
    ) -> None:
        """Add to each empty cell in these stretches, and more where it lies in two of one lane."""
        if starts:
            in_one, in_two = gaps(starts, empty, line)
            for places, warmth in ((in_one ^ in_two, once), (in_two, twice)):
                for cell in self.cells(places) if warmth else ():
                    heat[cell] = heat.get(cell, 0) + warmth


@cache
def straight_lanes(grid: Grid, line: int) -> tuple[tuple[Cell, ...], ...]:
    """Those that can hold a line, on a grid that does not wrap."""
    lanes = (
        (cell, *grid.rays((down, right))[cell])
        for down, right in grid.axes
        for cell in grid.cells
        if grid.step(cell, (-down, -right)) is None
    )
    return tuple(lane for lane in lanes if len(lane) >= line)


def short_of(own: Wide, empty: Wide, line: int, starts: Wide = -1) -> Short:
    """For lines of up to seven. `starts` can rule stretches out."""
    room, ones, twos, fours = own | empty, empty, 0, 0
    starts &= room
    for shift in range(1, line):
        starts &= room >> shift
        gap = empty >> shift
        carry = ones & gap
        ones ^= gap
        fours |= twos & carry
        twos ^= carry
    many = starts & fours
    few = starts ^ many
    three = few & ones & twos
    return few & ones ^ three, few & twos ^ three, three, many ^ many & (ones | twos)


def gaps(starts: Wide, empty: Wide, line: int) -> tuple[Wide, Wide]:
    """The empty places in any of these stretches, and those in two or more."""
    in_one, in_two = starts, 0
    for shift in range(1, line):
        moved = starts << shift
        in_two |= in_one & moved
        in_one |= moved
    return in_one & empty, in_two & empty


def promise(short: Short, weights: Sequence[float]) -> float:
    total: float = sum(map(mul, map(int.bit_count, short), weights))
    return total


def hottest(heat: Heat) -> list[Cell]:
    return sorted(heat, key=heat.__getitem__, reverse=True)
