"""What each reader sees of a grid."""

from itertools import islice
from typing import NotRequired

from typing_extensions import TypedDict

from domain.grids.board import Board
from domain.grids.clues import GridClues
from domain.grids.faults import GridFault
from domain.grids.grid import Level
from domain.grids.kind import Kind
from domain.runs.puzzle import Sight
from domain.runs.views import RunView

MOST_FAULTS = 40


class GridBoard(TypedDict):
    """An onlooker gets no givens or clues, since they may yet play the same puzzle.

    A place is a cell in reading order, or in `bridges` one of `clues.connections`.
    """

    size: int
    symbols: str
    """What may be put in a place. `.` is an empty one."""
    grade: Level
    """The level that this puzzle was measured at, which may differ from the one asked for."""
    entered: NotRequired[int]
    """How many places the player has filled, rightly or not."""
    givens: NotRequired[str]
    """A symbol for each place, as in the next and in `answer`."""
    cells: NotRequired[str]
    clues: NotRequired[GridClues]
    notes: NotRequired[list[str]]
    """Each cell's pencil marks, in a puzzle that takes them."""
    hinted: NotRequired[list[int]]
    """The places that hints have set, the latest last. They cannot be changed."""
    faults: NotRequired[list[GridFault]]
    can_undo: NotRequired[bool]
    wrong: NotRequired[int]
    """What `check` or `show` counted, until a place changes."""
    shown: NotRequired[list[int]]
    """The places that `show` marked as wrong, less those changed since."""
    answer: NotRequired[str]
    """At the end."""


class GridView(RunView, GridBoard):
    rival: NotRequired[GridBoard]


def view(kind: Kind, board: Board, sight: Sight) -> GridBoard:
    grid = board.grid
    seen: GridBoard = {"size": grid.size, "symbols": kind.symbols(grid.size), "grade": grid.grade}
    if sight >= Sight.ONLOOKER:
        seen["entered"] = sum(a != b for a, b in zip(board.cells, grid.givens, strict=True))
    if sight >= Sight.PLAYER:
        seen["givens"], seen["cells"], seen["clues"] = grid.givens, board.cells, grid.clues
        seen["hinted"], seen["shown"] = [*board.hinted], sorted(board.shown)
        seen["faults"] = [*islice(kind.faults(grid, board.cells), MOST_FAULTS)]
        seen["can_undo"] = bool(board.steps)
        if kind.takes_notes:
            seen["notes"] = [board.notes.get(cell, "") for cell in range(len(board.cells))]
        if board.wrong is not None:
            seen["wrong"] = board.wrong
    if sight is Sight.ANSWER:
        seen["answer"] = grid.answer
    return seen
