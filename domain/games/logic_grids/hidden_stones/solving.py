"""Reasons about hidden stones. A set of cells is one integer, with a bit for each."""

from collections.abc import Iterator, Sequence
from functools import cache

from domain.boards import bitboards
from domain.boards.bitboards import bits_of
from domain.grids.solving.deduction import Meter, OutOfTrialsError
from domain.grids.solving.geometry import lines


def cells_in(cells: int) -> list[int]:
    """Not a plain import, since a caller may name the argument."""
    return bitboards.cells_in(cells)


class Reasoner:
    def __init__(self, size: int, regions: Sequence[int], meter: Meter) -> None:
        self._size, self._meter, self._trials_left = size, meter, 0
        areas = [0] * size
        for cell, region in enumerate(regions):
            areas[region] |= 1 << cell
        self._units = [*areas, *_lines(size)]
        self._barred = [
            (near | areas[region]) & ~(1 << cell)
            for cell, (near, region) in enumerate(zip(_in_the_way(size), regions, strict=True))
        ]
        self.everywhere: int = (1 << size * size) - 1

    def reason(self, open_cells: int) -> int:
        """The cells that may still hold a stone, or 0 if some unit has none.

        A cell is out if a stone on it would bar every open cell of some unit. That one rule also
        gives a unit's last cell its stone, and a line to the region that is confined to it.
        """
        barred, before = self._barred, 0
        while open_cells != before:
            before = open_cells
            self._meter.steps += len(self._units)
            for unit in self._units:
                left, out = open_cells & unit, open_cells
                while left and out:
                    out &= barred[(left & -left).bit_length() - 1]
                    left &= left - 1
                open_cells ^= out
        return open_cells

    def answers(self, open_cells: int, trials: int) -> Iterator[int]:
        """From cells that have been reasoned about. Past `trials`, it raises an error."""
        self._trials_left = trials
        return self._search(open_cells)

    def _search(self, open_cells: int) -> Iterator[int]:
        if open_cells.bit_count() == self._size:
            yield open_cells
        elif open_cells:
            choices = (open_cells & unit for unit in self._units)
            for cell in cells_in(min((c for c in choices if c & (c - 1)), key=int.bit_count)):
                self._trials_left -= 1
                if self._trials_left < 0:
                    raise OutOfTrialsError
                yield from self._search(self.reason(open_cells & ~self._barred[cell]))


@cache
def _lines(size: int) -> tuple[int, ...]:
    return tuple(bits_of(line) for line in lines(size))


@cache
def _in_the_way(size: int) -> tuple[int, ...]:
    """By cell, those that share a line with it or touch it."""
    spots = [divmod(cell, size) for cell in range(size * size)]
    return tuple(
        sum(
            1 << other
            for other, (y, x) in enumerate(spots)
            if y == row or x == column or abs(y - row) == abs(x - column) == 1
        )
        for row, column in spots
    )
