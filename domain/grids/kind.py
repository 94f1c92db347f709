"""What makes one kind of grid puzzle differ from another."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from domain.grids.board import Board
from domain.grids.faults import GridFault
from domain.grids.grid import CROSS, EMPTY, Grid, Level
from domain.grids.settings import GridSettings
from domain.rules import RulesText
from scoresheet.record.chance import Chance


@dataclass(frozen=True, kw_only=True)
class Kind:
    """`GridPuzzle(kind)` is a puzzle that a run can hold. Some kinds override a method."""

    slug: str
    name: str
    family: str
    settings_form: type[GridSettings]
    rungs: Mapping[int, int]
    """Its price in IP, by size."""
    text: RulesText
    example: str
    """An entry or two, to show how they are written."""
    alphabet: str
    """What may be put in a place. A grid takes no more of it than its size."""
    generate: Callable[[int, Level, Chance], Grid]
    """From a size, a puzzle with exactly one answer."""
    faults: Callable[[Grid, str], Iterator[GridFault]]
    """The checker. It never looks at the answer, so it may be shown to the player for free."""
    takes_notes: bool = False
    """Whether a cell can hold pencil marks."""

    def symbols(self, size: int) -> str:
        return self.alphabet[:size]

    def is_filled(self, grid: Grid, cells: str) -> bool:
        """Whether so much is entered that, with no fault, the puzzle is solved."""
        return EMPTY not in cells

    def units(self, grid: Grid) -> int:
        """A solve earns five points for each."""
        return grid.givens.count(EMPTY)

    def is_wrong(self, entered: str, answer: str) -> bool:
        return entered not in (EMPTY, answer)

    def hint(self, board: Board) -> int:
        """The empty or wrong cell with the most correct cells in its row and column."""
        grid = board.grid
        right = [a == b for a, b in zip(board.cells, grid.answer, strict=True)]
        in_row = [sum(right[cell] for cell in grid.row(n)) for n in range(grid.size)]
        in_column = [sum(right[cell] for cell in grid.column(n)) for n in range(grid.size)]
        return max(
            (cell for cell, is_right in enumerate(right) if not is_right),
            key=lambda cell: in_row[cell // grid.size] + in_column[cell % grid.size],
        )


def without_crosses(cells: str) -> str:
    return cells.replace(CROSS, EMPTY)
