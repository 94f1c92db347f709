"""Black and White as a kind of grid."""

from collections.abc import Iterator, Mapping
from typing import Literal

from domain.games.logic_grids.black_and_white import checking, making
from domain.grids.faults import GridFault
from domain.grids.grid import Grid, Level
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText
from scoresheet.record.chance import Chance


class BlackAndWhiteSettings(GridSettings):
    size: Literal[6, 8, 10, 12] = 8


class BlackAndWhite(Kind):
    slug, name, family = "black-and-white", "Black and White", "Logic puzzles"
    settings_form = BlackAndWhiteSettings
    rungs: Mapping[int, int] = {6: 50, 8: 80, 10: 105, 12: 125}
    example = "`b3=b` for black and `c3=w` for white"
    text = RulesText(
        object="Fill every cell with a black or a white stone.",
        board="A square of 6, 8, 10 or 12 cells a side. Some stones are given.",
        play=(
            "Every row and column is half black and half white, and never has three alike side by "
            "side. No two rows are the same, and no two columns."
        ),
        house_rules=(
            "There is exactly one answer. Easy needs only pairs, gaps and counting. Medium may "
            "take one trial, and hard any number. A solve earns 5 points for each cell that was "
            "empty, less 50 for each check or hint."
        ),
    )

    def generate(self, size: int, level: Level, chance: Chance) -> Grid:
        return making.generate(size, level, chance)

    def symbols(self, size: int) -> str:
        return "bw"

    def faults(self, grid: Grid, cells: str) -> Iterator[GridFault]:
        return checking.faults(grid, cells)
