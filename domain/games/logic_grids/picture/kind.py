"""Picture Logic as a kind of grid."""

from typing import Literal

from domain.games.logic_grids.picture import checking, making
from domain.games.logic_grids.picture.checking import SHADED
from domain.grids.grid import CROSS, Grid
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText


class PictureSettings(GridSettings):
    size: Literal[5, 10, 15, 20] = 10


class PictureLogic(Kind):
    def is_filled(self, grid: Grid, cells: str) -> bool:
        return cells.count(SHADED) >= sum(map(sum, grid.clues["rows"]))


PICTURE_LOGIC = PictureLogic(
    slug="picture-logic",
    name="Picture Logic",
    family="Logic puzzles",
    settings_form=PictureSettings,
    rungs={5: 50, 10: 90, 15: 110, 20: 125},
    example="`b3=#` to shade a cell and `c3=x` to cross one out",
    alphabet=SHADED + CROSS,
    generate=making.generate,
    faults=checking.faults,
    text=RulesText(
        object="Shade cells to uncover a picture.",
        board="A square of 5, 10, 15 or 20 cells a side, with a list of runs for every line.",
        play=(
            "A line's numbers are the lengths of its runs of shaded cells, in order, with a gap "
            "between each two. Cross out blank cells if it helps: only the shading counts."
        ),
        house_rules=(
            "There is exactly one answer. Easy falls to where runs overlap when they are pushed to "
            "either end. Medium may need all that one line can tell, and hard a guess that leads "
            "to a contradiction. A solve earns 5 points a cell, less 50 for each check or hint."
        ),
    ),
)
