"""Reading a Go move: a point, or a pass."""

import re
from string import ascii_lowercase
from typing import Final

from domain.boards.grids import Cell, Grid
from domain.refusals import unreadable_move

PASS: Final = -1

_PASSES = ("pass", "[]", "[tt]")
_SGF_POINT = re.compile(r"\[([a-z])([a-z])\]")


def read_move(grid: Grid, text: str) -> Cell:
    """SGF's two letters need their brackets, or a word such as `ok` would be a move."""
    if (cell := grid.find(text)) is not None:
        return cell
    said = "".join(text.split()).lower()
    if said in _PASSES:
        return PASS
    if point := _SGF_POINT.fullmatch(said):
        column, row = map(ascii_lowercase.index, point.groups())
        if grid.holds(row, column):
            return grid.at(row, column)
    advice = (
        f"Play pass, or name a point, as in {grid.names[grid.centre]}: a letter from a to "
        f"{grid.letters[-1]} other than i, then a row from 1 to {grid.rows}."
    )
    raise unreadable_move(text, advice)


def write_move(grid: Grid, move: Cell) -> str:
    return "pass" if move == PASS else grid.names[move]
