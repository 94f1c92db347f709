"""Where the camps lie on each kind of board, and how distance is measured there."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from domain.boards.grids import Cell, Grid

Camp = tuple[Cell, ...]


@dataclass(frozen=True)
class Course(ABC):
    outline: ClassVar[str]
    """The shape of the board, for the rules text."""

    homes: Mapping[int, tuple[str, ...]]
    """By the number of players: where each starts, in order of play."""

    @abstractmethod
    def camp(self, grid: Grid, home: str, players: int) -> Camp: ...

    @abstractmethod
    def distance(self, grid: Grid, one: Cell, other: Cell) -> int: ...

    def camps(self, grid: Grid, players: int) -> list[Camp]:
        return [self.camp(grid, home, players) for home in self.homes[players]]


def opposite(grid: Grid, camp: Camp) -> Camp:
    """Half a turn of the board reverses its reading order."""
    return tuple(sorted(grid.area - 1 - cell for cell in camp))


@dataclass(frozen=True)
class Corners(Course):
    """A square board, with homes named as in `top left`."""

    outline = "square"

    rows: Mapping[tuple[int, int], tuple[int, ...]]
    """By size and number of players: the length of each row of a camp, from the edge inwards."""

    def camp(self, grid: Grid, home: str, players: int) -> Camp:
        edge, side = home.split()
        lines = range(grid.columns)
        rows = lines if edge == "top" else lines[::-1]
        columns = lines if side == "left" else lines[::-1]
        lengths = zip(rows, self.rows[grid.columns, players], strict=False)
        return tuple(sorted(grid.at(row, at) for row, length in lengths for at in columns[:length]))

    def distance(self, grid: Grid, one: Cell, other: Cell) -> int:
        return sum(abs(a - b) for a, b in zip(grid.place(one), grid.place(other), strict=True))


_POINTS = {
    "top": (1, -1),
    "upper right": (0, 1),
    "lower right": (2, -1),
    "bottom": (1, 1),
    "lower left": (0, -1),
    "upper left": (2, 1),
}
"""Each point of the star lies far out along one of the three cube coordinates, on one side."""


@dataclass(frozen=True)
class Star(Course):
    outline = "a star with six points"

    def camp(self, grid: Grid, home: str, players: int) -> Camp:
        axis, sign = _POINTS[home]
        hexagon = grid.columns // 4
        return tuple(cell for cell in grid.cells if sign * _cube(grid, cell)[axis] > hexagon)

    def distance(self, grid: Grid, one: Cell, other: Cell) -> int:
        return max(abs(a - b) for a, b in zip(_cube(grid, one), _cube(grid, other), strict=True))


def _cube(grid: Grid, cell: Cell) -> tuple[int, int, int]:
    row, column = (line - grid.columns // 2 for line in grid.place(cell))
    return column, row, -column - row
