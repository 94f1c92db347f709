"""A puzzle as it was set, and what its places are called.

A place is a cell, or in Bridges a connection. A filling is a string with a symbol for each.
"""

from dataclasses import dataclass
from typing import get_args

from domain.grids.clues import GridClues
from domain.runs.pricing import Difficulty

Level = Difficulty
LEVELS: tuple[Level, ...] = get_args(Level)

EMPTY = "."
CROSS = "x"
"""A player's note that a cell stays blank. An answer has one in every such cell."""
COLUMNS = "abcdefghijklmnopqrst"


@dataclass(frozen=True, slots=True)
class Grid:
    size: int
    givens: str
    answer: str
    clues: GridClues
    grade: Level
    """The level that it was measured at, which may be below the one asked for."""
    depth: int | None = None
    """How many trials it takes, in a kind that counts them."""

    def cell_name(self, cell: int) -> str:
        """As in `b3`: the column from the left, and the row from the top."""
        row, column = divmod(cell, self.size)
        return f"{COLUMNS[column]}{row + 1}"

    def place_names(self) -> list[str]:
        if "connections" in self.clues:
            return ["-".join(map(self.cell_name, ends)) for ends in self.clues["connections"]]
        return [self.cell_name(cell) for cell in range(len(self.givens))]

    def row(self, number: int) -> range:
        return range(number * self.size, (number + 1) * self.size)

    def column(self, number: int) -> range:
        return range(number, self.size**2, self.size)
