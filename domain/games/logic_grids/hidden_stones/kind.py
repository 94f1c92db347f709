"""Hidden Stones as a kind of grid."""

from typing import Literal

from domain.games.logic_grids.hidden_stones import checking, making
from domain.games.logic_grids.hidden_stones.checking import STONE
from domain.grids.board import Board
from domain.grids.grid import CROSS, Grid
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText


class HiddenStonesSettings(GridSettings):
    size: Literal[5, 7, 9, 10] = 7
    level: Literal["easy", "hard"] = "easy"


class HiddenStones(Kind):
    def is_filled(self, grid: Grid, cells: str) -> bool:
        return cells.count(STONE) >= grid.size

    def hint(self, board: Board) -> int:
        """In the unsolved row with the most cells crossed out: its stone, or else a wrong one."""
        cells, answer = board.cells, board.grid.answer
        rows = [board.grid.row(n) for n in range(board.grid.size)]
        amiss = [c for c, symbol in enumerate(cells) if (symbol == STONE) != (answer[c] == STONE)]
        row = max(
            (row for row in rows if any(cell in row for cell in amiss)),
            key=lambda row: sum(cells[cell] == CROSS for cell in row),
        )
        return max((cell for cell in amiss if cell in row), key=lambda cell: answer[cell] == STONE)


HIDDEN_STONES = HiddenStones(
    slug="hidden-stones",
    name="Hidden Stones",
    family="Logic puzzles",
    settings_form=HiddenStonesSettings,
    rungs={5: 50, 7: 90, 9: 105, 10: 110},
    example="`b3=o` for a stone and `c3=x` to cross a cell out",
    alphabet=STONE + CROSS,
    generate=making.generate,
    faults=checking.faults,
    text=RulesText(
        object="Find the one stone in each row, each column and each region.",
        board="A square of 5, 7, 9 or 10 cells a side, cut into as many regions.",
        play=(
            "No two stones touch, even at a corner. Cross out the cells that cannot hold one if "
            "it helps: only the stones count."
        ),
        house_rules=(
            "There is exactly one answer. Easy falls to reasoning alone, and hard takes a trial. "
            "A solve earns 5 points a cell, less 50 for each check or hint."
        ),
    ),
)
