"""The dark squares of a board as the bits of a number, and their names.

Bits run in reading order, with one left unused after every second row. A step along a diagonal is
then the same shift everywhere, and a step over the side lands on an unused bit.
"""

from collections.abc import Iterable, Iterator

from domain.boards.bitboards import bits_of, cells_in
from domain.boards.grids import DIAGONAL, Cell, Grid

Square = int
"""The place of a square's bit. It is not the square's number in notation."""
Mask = int
"""A set of squares."""


def mask_of(squares: Iterable[Square]) -> Mask:
    return bits_of(squares)


def squares_in(mask: Mask) -> Iterator[Square]:
    """In reading order."""
    return iter(cells_in(mask))


class Squares:
    def __init__(self, grid: Grid, *, algebraic: bool) -> None:
        self.grid = grid
        dark = [cell for cell in grid.cells if sum(grid.place(cell)) % 2]
        self.at: dict[Cell, Square] = {cell: (cell + grid.place(cell)[0]) // 2 for cell in dark}
        self.cells = {square: cell for cell, square in self.at.items()}
        self.all = mask_of(self.cells)
        self.shifts = (grid.columns // 2, grid.columns // 2 + 1)
        """One step down to the left, and one down to the right."""
        self.rows = [
            mask_of(self.at[cell] for cell in dark if grid.place(cell)[0] == row)
            for row in range(grid.rows)
        ]
        self.far_rows = (self.rows[-1], self.rows[0])
        """By colour: where its men are crowned."""
        self.rays = {
            square: tuple(
                tuple(self.at[beyond] for beyond in grid.rays(direction)[cell])
                for direction in DIAGONAL
            )
            for square, cell in self.cells.items()
        }
        """The squares along each diagonal, nearest first."""

        numbers = {square: str(number) for number, square in enumerate(self.cells, 1)}
        points = {square: grid.names[cell] for square, cell in self.cells.items()}
        self.names = points if algebraic else numbers
        self._named = {name: square for way in (numbers, points) for square, name in way.items()}

    def find(self, name: str) -> Square | None:
        """Every game reads both numbers and points. Printed games pad a number, as in `07`."""
        return self._named.get(name.lstrip("0"))

    def cells_in(self, mask: Mask) -> list[Cell]:
        return [self.cells[square] for square in squares_in(mask)]

    def span(self) -> str:
        """The names that there are, for a sentence."""
        last_point = f"{self.grid.letters[-1]}{self.grid.rows}"
        return f"1 to {len(self.cells)}, or the dark ones from a1 to {last_point}"
