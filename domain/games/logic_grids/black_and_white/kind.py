"""Black and White as a kind of grid."""

from typing import Literal

from domain.games.logic_grids.black_and_white import checking, making
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText


class BlackAndWhiteSettings(GridSettings):
    size: Literal[6, 8, 10, 12] = 8


BLACK_AND_WHITE = Kind(
    slug="black-and-white",
    name="Black and White",
    family="Logic puzzles",
    settings_form=BlackAndWhiteSettings,
    rungs={6: 50, 8: 80, 10: 105, 12: 125},
    example="`b3=b` for black and `c3=w` for white",
    alphabet="bw",
    generate=making.generate,
    faults=checking.faults,
    text=RulesText(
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
    ),
)
