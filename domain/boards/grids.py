"""The shapes of boards, and the names of their points.

A cell is a number: `row * columns + column`, counted from the top left. Hexagonal boards lie in a
square grid, in which each row is shifted half a cell to the right of the one above.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import product
from string import ascii_lowercase
from typing import Literal

from domain.refusals import unreadable_move

Cell = int
Direction = tuple[int, int]
"""Rows down and columns to the right."""
Shape = Literal["square", "rhombus", "hexagon", "star"]

ORTHOGONAL: tuple[Direction, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))
DIAGONAL: tuple[Direction, ...] = ((-1, 1), (1, 1), (1, -1), (-1, -1))
HEX_DIRECTIONS: tuple[Direction, ...] = ((-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (0, -1))
SQUARE_AXES: tuple[Direction, ...] = ((0, 1), (1, 0), (1, 1), (1, -1))
HEX_AXES: tuple[Direction, ...] = ((0, 1), (1, 0), (1, -1))

_POINT = re.compile(r"[a-z][0-9]+")


@dataclass(frozen=True)
class Layout:
    """A kind of board, at no particular size."""

    shape: Shape = "square"
    crossings: bool = False
    """Pieces are drawn on the crossings of lines, and not in cells."""
    rows_from_top: bool = False
    skips_i: bool = False
    wraps_columns: bool = False
    wraps_rows: bool = False

    def grid(self, size: int, rows: int | None = None) -> "Grid":
        return _grid(self, size, rows or size)


@dataclass(frozen=True)
class Grid:
    """Get one from `Layout.grid`, so that its tables are built once."""

    layout: Layout
    columns: int
    rows: int

    @cached_property
    def area(self) -> int:
        """The number of cells in the grid, with those that the shape leaves out."""
        return self.columns * self.rows

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Those that exist, in reading order."""
        return tuple(cell for cell in range(self.area) if self.holds(*self.place(cell)))

    @property
    def centre(self) -> Cell:
        return self.at(self.rows // 2, self.columns // 2)

    def at(self, row: int, column: int) -> Cell:
        return row * self.columns + column

    def place(self, cell: Cell) -> tuple[int, int]:
        """The row and the column."""
        return divmod(cell, self.columns)

    def holds(self, row: int, column: int) -> bool:
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            return False
        radius = self.columns // 2
        cube = (column - radius, row - radius, 2 * radius - row - column)
        if self.layout.shape == "hexagon":
            return max(map(abs, cube)) <= radius
        if self.layout.shape == "star":
            return min(cube) >= -(radius // 2) or max(cube) <= radius // 2
        return True

    def ring(self, cell: Cell) -> int:
        """How many rows or columns from the centre. The central k×k is rings 0 to `k // 2`."""
        row, column = self.place(cell)
        return max(abs(row - self.rows // 2), abs(column - self.columns // 2))

    @cached_property
    def star_points(self) -> tuple[Cell, ...]:
        """The marked points of a Go or renju board, other than the centre."""
        near = 2 if self.columns < 13 else 3
        marks = [near, self.columns - 1 - near] + [self.columns // 2] * (self.columns >= 19)
        points = {self.at(row, column) for row in marks for column in marks}
        return tuple(sorted(points - {self.centre}))

    @cached_property
    def from_corners(self) -> tuple[tuple[Cell, ...], ...]:
        """For each corner of the grid: the cells, nearest first and else in reading order."""
        corners = product((0, self.rows - 1), (0, self.columns - 1))
        return tuple(
            tuple(sorted(self.cells, key=partial(self._squared_distance, corner)))
            for corner in corners
        )

    def _squared_distance(self, place: tuple[int, int], cell: Cell) -> int:
        row, column = self.place(cell)
        return (row - place[0]) ** 2 + (column - place[1]) ** 2

    # Moving about

    @property
    def axes(self) -> tuple[Direction, ...]:
        return SQUARE_AXES if self.layout.shape == "square" else HEX_AXES

    @property
    def directions(self) -> tuple[Direction, ...]:
        return ORTHOGONAL + DIAGONAL if self.layout.shape == "square" else HEX_DIRECTIONS

    def step(self, cell: Cell, direction: Direction) -> Cell | None:
        row, column = self.place(cell)
        row, column = row + direction[0], column + direction[1]
        if self.layout.wraps_rows:
            row %= self.rows
        if self.layout.wraps_columns:
            column %= self.columns
        return self.at(row, column) if self.holds(row, column) else None

    def steps(self, direction: Direction) -> tuple[Cell | None, ...]:
        """By cell: the next one in this direction, if there is one."""
        return _steps(self, direction)

    def rays(self, direction: Direction) -> tuple[tuple[Cell, ...], ...]:
        """By cell: all beyond it, nearest first, up to the edge or once round."""
        return _rays(self, direction)

    def neighbours(self, directions: Iterable[Direction] = ()) -> tuple[tuple[Cell, ...], ...]:
        """By cell: those one step away, in these directions or else in all."""
        return _neighbours(self, tuple(directions) or self.directions)

    def recentred(self, cell: Cell, onto: "Grid") -> Cell | None:
        """The same place on a grid of another size with the same centre."""
        row, column = self.place(cell)
        row += (onto.rows - self.rows) // 2
        column += (onto.columns - self.columns) // 2
        return onto.at(row, column) if onto.holds(row, column) else None

    # Names

    @cached_property
    def letters(self) -> str:
        alphabet = ascii_lowercase.replace("i", "") if self.layout.skips_i else ascii_lowercase
        return alphabet[: self.columns]

    def row_number(self, row: int) -> int:
        return row + 1 if self.layout.rows_from_top else self.rows - row

    @cached_property
    def names(self) -> tuple[str, ...]:
        """By cell."""
        rows = map(self.row_number, range(self.rows))
        return tuple(f"{letter}{number}" for number in rows for letter in self.letters)

    @cached_property
    def points(self) -> dict[str, Cell]:
        """The cells that exist, by name."""
        return {self.names[cell]: cell for cell in self.cells}

    def named(self, cells: Iterable[Cell]) -> list[str]:
        """Names in the order a1, a2, …, b1."""
        names = self.names
        return [names[cell] for cell in sorted(cells, key=self._name_order.__getitem__)]

    def find(self, text: str) -> Cell | None:
        """The point that a user has named, in either case and with any stray spaces."""
        cell = self.points.get(text)
        return self.points.get("".join(text.split()).lower()) if cell is None else cell

    def read(self, text: str) -> Cell:
        """The point that a move names, or a refusal."""
        cell = self.find(text)
        if cell is None:
            advice = (
                f"Name a point on the board, as in {self.names[self.centre]}: a letter from a to "
                f"{self.letters[-1]}, then a row from 1 to {self.rows}."
            )
            if self.layout.shape in ("hexagon", "star"):
                advice += f" Only the points inside the {self.layout.shape} exist."
            raise unreadable_move(text, advice)
        return cell

    def mentioned(self, move: str) -> list[Cell]:
        """The points in a move's canonical spelling."""
        return [self.points[name] for name in _POINT.findall(move) if name in self.points]

    @cached_property
    def _name_order(self) -> tuple[int, ...]:
        places = map(self.place, range(self.area))
        return tuple(column * self.rows + self.row_number(row) for row, column in places)


@cache
def _grid(layout: Layout, columns: int, rows: int) -> Grid:
    return Grid(layout, columns, rows)


@cache
def _steps(grid: Grid, direction: Direction) -> tuple[Cell | None, ...]:
    return tuple(grid.step(cell, direction) for cell in range(grid.area))


@cache
def _rays(grid: Grid, direction: Direction) -> tuple[tuple[Cell, ...], ...]:
    steps, rays = grid.steps(direction), []
    for origin in range(grid.area):
        ray, cell = [], steps[origin]
        while cell is not None and cell != origin:
            ray.append(cell)
            cell = steps[cell]
        rays.append(tuple(ray))
    return tuple(rays)


@cache
def _neighbours(grid: Grid, directions: tuple[Direction, ...]) -> tuple[tuple[Cell, ...], ...]:
    around = zip(*map(grid.steps, directions), strict=True)
    return tuple(tuple(cell for cell in cells if cell is not None) for cells in around)
