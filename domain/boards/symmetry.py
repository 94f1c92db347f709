"""Which points are alike, given the stones on the board."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from domain.boards.grids import Cell, Grid

_Place = tuple[int, int]


def equivalents(grid: Grid, stones: Sequence[Sequence[Cell]], cells: Iterable[Cell]) -> set[Cell]:
    """Where `cells` go under each turn or reflection that maps every colour's stones onto itself.

    The symmetry is the stones' own, so it may be about any point and ignores the edges.
    """
    groups = [sorted(map(grid.place, group)) for group in stones if group]
    places = [grid.place(cell) for cell in cells]
    images: set[_Place] = set()
    for turned in zip(*map(_orientations, (places, *groups)), strict=True):
        # A shift keeps the order of places, so the first stone must land on the first stone.
        (row, column), (from_row, from_column) = groups[0][0], min(turned[1])
        moved = [
            sorted((r + row - from_row, c + column - from_column) for r, c in group)
            for group in turned
        ]
        if moved[1:] == groups:
            images.update(moved[0])
    return {grid.at(*place) for place in images if grid.holds(*place)}


def _orientations(places: Sequence[_Place]) -> Iterator[list[_Place]]:
    for down, right in product((1, -1), repeat=2):
        yield [(down * row, right * column) for row, column in places]
        yield [(down * column, right * row) for row, column in places]
