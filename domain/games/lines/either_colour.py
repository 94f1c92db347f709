"""The board on which the mover chooses the colour of each stone."""

import re
from collections.abc import Sequence

from domain.boards import stones
from domain.boards.colours import BLACK, WHITE, Colour
from domain.boards.grids import Cell
from domain.boards.stones import EMPTY
from domain.games.lines.board import LineBoard, Stones
from domain.refusals import unreadable_move

Stone = tuple[Cell, Colour]

_MOVE = re.compile(r"([a-z][0-9]{1,2})[=:]?([a-z]+)")
_COLOURS = dict.fromkeys(("black", "b", "x"), BLACK) | dict.fromkeys(("white", "w", "o"), WHITE)


class EitherColourBoard(LineBoard[Stone]):
    def moves(self, position: Stones) -> Sequence[Stone]:
        empty = stones.holding(position.cells, EMPTY)
        return [(cell, colour) for cell in empty for colour in (BLACK, WHITE)]

    def play(self, position: Stones, move: Stone) -> Stones:
        cells = stones.placed(position.cells, *move)
        verdict = self.made_by(cells, move[0], position.turn) or self.if_full(cells)
        return Stones(cells, 1 - position.turn, verdict)

    def parse(self, position: Stones, text: str) -> Stone:
        parts = _MOVE.fullmatch("".join(text.split()).lower())
        if parts is None or parts[2] not in _COLOURS:
            raise unreadable_move(text, "Name a point and a colour, as in b2=black or a1=white.")
        return self.grid.read(parts[1]), _COLOURS[parts[2]]

    def check(self, position: Stones, move: Stone) -> None:
        self.check_empty(position.cells, move[0])

    def write(self, move: Stone) -> str:
        return f"{self.grid.names[move[0]]}={self.colours[move[1]]}"
