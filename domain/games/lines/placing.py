"""The board on which a move is a stone on an empty point."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.boards import stones
from domain.boards.board import Board
from domain.boards.colours import BLACK, BOARD_FULL, WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import Cell, Grid
from domain.boards.runs import line_among, runs_through, spokes_of
from domain.boards.stones import EMPTY, ROCK
from domain.refusals import bad_start, illegal_move


class Stones(NamedTuple):
    cells: bytes
    turn: Colour
    verdict: Verdict | None = None


class PlacingBoard(Board[Stones, Cell]):
    def __init__(self, setup: Setup, line: int) -> None:
        self.grid, self._opener, self._line = setup.grid, setup.opener, line
        self._spokes = spokes_of(setup.grid)
        self._rocks = setup.grid.star_points if setup.star_blocks else ()
        self.features = ("rocks",) if setup.star_blocks else ()

    def start(self) -> Stones:
        return Stones(stones.filled(stones.empty_board(self.grid), self._rocks, ROCK), self._opener)

    def moves(self, position: Stones) -> Sequence[Cell]:
        return stones.holding(position.cells, EMPTY)

    def can_move(self, position: Stones) -> bool:
        return EMPTY in position.cells

    def play(self, position: Stones, move: Cell) -> Stones:
        colour = position.turn
        cells = stones.placed(position.cells, move, colour)
        for run in runs_through(cells, move, self._spokes[move], colour, self._line):
            return Stones(cells, 1 - colour, Verdict((colour,), "line", cells=run))
        return Stones(cells, 1 - colour, None if EMPTY in cells else BOARD_FULL)

    def passed(self, position: Stones) -> Stones:
        return Stones(position.cells, 1 - position.turn)

    def parse(self, position: Stones, text: str) -> Cell:
        return self.grid.read(text)

    def check(self, position: Stones, move: Cell) -> None:
        if position.cells[move] != EMPTY:
            raise illegal_move("point_occupied", f"{self.grid.names[move]} is not empty.")

    def write(self, move: Cell) -> str:
        return self.grid.names[move]

    def listed(self, position: Stones) -> Sequence[str]:
        return stones.picked(self.grid.names, position.cells, EMPTY)

    def diagram(self, position: Stones) -> Diagram:
        return Diagram(stones.layers_of(position.cells, self.colours), position.turn)

    def arranged(self, diagram: Diagram) -> Stones:
        cells = stones.cells_of(self.grid, diagram.layers, self.colours)
        verdicts = [
            Verdict((colour,), "line", cells=run)
            for colour in (BLACK, WHITE)
            if (run := line_among(self.grid, cells, self.grid.cells, colour, self._line))
        ]
        if len(verdicts) > 1:
            raise bad_start("Both colours have a line, and the first would have ended the game.")
        verdict = verdicts[0] if verdicts else None if EMPTY in cells else BOARD_FULL
        return Stones(cells, diagram.turn, verdict)

    def recentred(self, position: Stones, onto: Grid) -> Stones:
        return position._replace(cells=stones.recentred(position.cells, self.grid, onto))
