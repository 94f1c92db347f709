"""The six number grids, each as no more than its differences."""

from functools import partial
from typing import Literal

from domain.games.number_grids import caging, checking
from domain.games.number_grids.making import Recipe
from domain.games.number_grids.regions import boxes, jigsaw
from domain.games.number_grids.symbols import NUMBERS
from domain.grids.kind import Kind
from domain.grids.settings import GridSettings
from domain.rules import RulesText
from scoresheet.record.chance import Chance


class SudokuSettings(GridSettings):
    size: Literal[4, 6, 9, 16] = 9


class JigsawSettings(GridSettings):
    size: Literal[5, 6, 7, 9] = 7


class BoxedSettings(GridSettings):
    size: Literal[6, 9] = 9


class LatinSettings(GridSettings):
    size: Literal[4, 5, 6, 7] = 5


_number_grid = partial(
    Kind,
    family="Numbers",
    example="`b3=4`, or `b3~124` for pencil marks",
    alphabet=NUMBERS,
    faults=checking.faults,
    takes_notes=True,
)

_BY_TRIALS = (
    "Easy falls to the simple rules alone. Medium may take one trial, and hard any number. "
    "The smallest grids seldom need one."
)


def _text(aim: str, board: str, play: str, levels: str = _BY_TRIALS) -> RulesText:
    return {
        "object": f"Fill the grid so that {aim}.",
        "board": board,
        "play": f"{play} Enter, rub out and undo as you like, and keep pencil marks in any cell.",
        "house_rules": (
            f"There is exactly one answer. {levels} A solve earns 5 points for each cell that was "
            "empty, less 50 for each check or hint."
        ),
    }


def _boxes(size: int, chance: Chance) -> list[int]:
    return boxes(size)


_BOXED_RUNGS = {6: 50, 9: 125}
_LATIN_RUNGS = {4: 50, 5: 80, 6: 105, 7: 125}

SUDOKU = _number_grid(
    slug="sudoku",
    name="Sudoku",
    settings_form=SudokuSettings,
    rungs={4: 50, 6: 75, 9: 100, 16: 125},
    generate=Recipe(
        _boxes, floors={4: (9, 7, 5), 6: (20, 15, 11), 9: (40, 31, 24), 16: (150, 130, 115)}
    ),
    text=_text(
        "every row, column and box holds each number once",
        "A square of 4, 6, 9 or 16 cells a side, ruled into as many boxes. Some numbers are given.",
        "The numbers run from 1 to the grid's size. At 16, A to G follow 9.",
    ),
)
JIGSAW = _number_grid(
    slug="jigsaw-sudoku",
    name="Jigsaw Sudoku",
    settings_form=JigsawSettings,
    rungs={5: 50, 6: 70, 7: 90, 9: 125},
    generate=Recipe(
        jigsaw, floors={5: (12, 9, 7), 6: (18, 14, 11), 7: (25, 20, 16), 9: (38, 30, 24)}
    ),
    text=_text(
        "every row, column and region holds each number once",
        "A square of 5, 6, 7 or 9 cells a side, cut into as many crooked regions of equal size.",
        "The regions take the place of a sudoku's boxes.",
    ),
)
DIAGONAL = _number_grid(
    slug="diagonal-sudoku",
    name="Diagonal Sudoku",
    settings_form=BoxedSettings,
    rungs=_BOXED_RUNGS,
    generate=Recipe(_boxes, diagonals=True, floors={6: (16, 12, 9), 9: (34, 27, 21)}),
    text=_text(
        "every row, column, box and long diagonal holds each number once",
        "A sudoku of 6 or 9 cells a side, with its two long diagonals marked.",
        "Each diagonal from corner to corner counts as one more line.",
    ),
)
KILLER = _number_grid(
    slug="killer-sudoku",
    name="Killer Sudoku",
    settings_form=BoxedSettings,
    rungs=_BOXED_RUNGS,
    generate=caging.generate,
    text=_text(
        "every row, column and box holds each number once, and every cage adds up",
        "A sudoku of 6 or 9 cells a side, cut into cages. Only a cage of one cell has its number.",
        "The numbers in a cage add up to the sum in its corner, and none of them repeats.",
        "The harder the level, the fewer the cages, which have up to 3, 4 or 5 cells.",
    ),
)
FUTOSHIKI = _number_grid(
    slug="futoshiki",
    name="Futoshiki",
    settings_form=LatinSettings,
    rungs=_LATIN_RUNGS,
    generate=Recipe(signs=True),
    text=_text(
        "every row and column holds each number once, and every sign is true",
        "A square of 4 to 7 cells a side, with signs between some neighbours.",
        "A sign opens towards the greater number. Each sign and given is needed at its level.",
    ),
)
SKYSCRAPERS = _number_grid(
    slug="skyscrapers",
    name="Skyscrapers",
    settings_form=LatinSettings,
    rungs=_LATIN_RUNGS,
    generate=Recipe(towers=True),
    text=_text(
        "every row and column holds a tower of each height, and every clue is met",
        "A square of 4 to 7 cells a side, with clues round its edge.",
        "A clue counts the towers seen from there along its line. A taller one hides a shorter.",
    ),
)

KINDS = (SUDOKU, JIGSAW, DIAGONAL, KILLER, FUTOSHIKI, SKYSCRAPERS)
