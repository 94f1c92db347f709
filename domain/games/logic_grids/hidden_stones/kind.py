"""Hidden Stones as a kind of grid."""

from collections.abc import Iterator, Mapping
from typing import Literal

from domain.games.logic_grids.hidden_stones import checking, making
from domain.games.logic_grids.hidden_stones.checking import STONE
from domain.grids.board import Board
from domain.grids.faults import GridFault
from domain.grids.grid import CROSS, Grid, Level
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText
from scoresheet.record.chance import Chance


class HiddenStonesSettings(GridSettings):
    size: Literal[5, 7, 9, 10] = 7
    level: Literal["easy", "hard"] = "easy"


class HiddenStones(Kind):
    slug, name, family = "hidden-stones", "Hidden Stones", "Logic puzzles"
    settings_form = HiddenStonesSettings
    rungs: Mapping[int, int] = {5: 50, 7: 90, 9: 105, 10: 110}
    example = "`b3=o` for a stone and `c3=x` to cross a cell out"
    text = RulesText(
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
    )

    def generate(self, size: int, level: Level, chance: Chance) -> Grid:
        return making.generate(size, level, chance)

    def symbols(self, size: int) -> str:
        return STONE + CROSS

    def faults(self, grid: Grid, cells: str) -> Iterator[GridFault]:
        return checking.faults(grid, cells)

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
