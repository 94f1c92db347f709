"""Runs: unbroken stretches of one colour along an axis. A hotspot extends a run of either."""

from collections.abc import Iterable, Iterator
from functools import cache

from domain.boards.colours import Colour
from domain.boards.grids import Cell, Grid
from domain.boards.stones import HOTSPOT

Ray = tuple[Cell, ...]
Spokes = tuple[tuple[Ray, Ray], ...]
"""From one cell: the two rays of each axis."""


@cache
def spokes_of(grid: Grid) -> tuple[Spokes, ...]:
    """By cell."""
    axes = (
        zip(grid.rays((down, right)), grid.rays((-down, -right)), strict=True)
        for down, right in grid.axes
    )
    return tuple(zip(*axes, strict=True))


def runs_through(
    cells: bytes, cell: Cell, spokes: Spokes, colour: Colour, at_least: int
) -> Iterator[tuple[Cell, ...]]:
    """The runs of this length or more, each from end to end, that a stone on `cell` stands in."""
    for ahead, behind in spokes:
        forwards = backwards = 0
        for other in ahead:
            if cells[other] != colour and cells[other] != HOTSPOT:
                break
            forwards += 1
        for other in behind:
            if cells[other] != colour and cells[other] != HOTSPOT:
                break
            backwards += 1
        if forwards + backwards + 1 >= at_least:
            # Round a loop both rays meet the same cells, and each counts once.
            run = tuple(dict.fromkeys((*behind[:backwards][::-1], cell, *ahead[:forwards])))
            if len(run) >= at_least:
                yield run


def line_among(
    grid: Grid, cells: bytes, changed: Iterable[Cell], colour: Colour, length: int
) -> tuple[Cell, ...]:
    """A run of this colour, `length` or longer, through any of the `changed` cells; else `()`."""
    spokes = spokes_of(grid)
    for cell in changed:
        if cells[cell] == colour:
            for run in runs_through(cells, cell, spokes[cell], colour, length):
                return run
    return ()
