"""The board on which a move is a stone and then a twist."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from domain.boards.bitboards import Bits, Pair, bits_of, cells_in, layers_of, pair_in, paired
from domain.boards.board import Board
from domain.boards.colours import Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import Cell
from domain.boards.windows import in_lines, line_verdict, windows, windows_through
from domain.games.twists.notation import HOW_TO_TWIST, Turn, read_turn, write_turn
from domain.games.twists.quadrants import TWISTS, turntables
from domain.refusals import illegal_move

T = TypeVar("T")


class Stones(NamedTuple):
    stones: Pair
    turn: Colour
    verdict: Verdict | None = None


class TwistBoard(Board[Stones, Turn]):
    def __init__(self, setup: Setup, line: int) -> None:
        self.grid, self.line, self._opener = setup.grid, line, setup.opener
        self._all = bits_of(self.grid.cells)
        self._windows, self._through = windows(self.grid, line), windows_through(self.grid, line)
        self._turntables = turntables(self.grid)
        # By cell: the stone alone, and then the stone with each twist.
        self._turns = [[(cell, twist) for twist in (None, *TWISTS)] for cell in self.grid.cells]
        self._names = [[self.write(turn) for turn in turns] for turns in self._turns]

    def start(self) -> Stones:
        return Stones((0, 0), self._opener)

    def moves(self, position: Stones) -> Sequence[Turn]:
        return self._legal(position, self._turns)

    def _legal(self, position: Stones, by_cell: Sequence[Sequence[T]]) -> list[T]:
        legal: list[T] = []
        for cell in cells_in(self._empty(position.stones)):
            legal += by_cell[cell][:1] if self.wins_at_once(position, cell) else by_cell[cell][1:]
        return legal

    def can_move(self, position: Stones) -> bool:
        return bool(self._empty(position.stones))

    def play(self, position: Stones, move: Turn) -> Stones:
        (cell, twist), colour = move, position.turn
        own, theirs = position.stones[colour] | 1 << cell, position.stones[1 - colour]
        if twist is not None:
            turntable = self._turntables[twist]
            own, theirs = turntable.turned(own), turntable.turned(theirs)
        return self._position(paired(colour, own, theirs), 1 - colour)

    def passed(self, position: Stones) -> Stones:
        return Stones(position.stones, 1 - position.turn)

    def _position(self, stones: Pair, turn: Colour) -> Stones:
        return Stones(stones, turn, line_verdict(stones, self._windows, self._empty(stones)))

    def _empty(self, stones: Pair) -> Bits:
        return self._all ^ sum(stones)

    def wins_at_once(self, position: Stones, cell: Cell) -> bool:
        return bool(in_lines(position.stones[position.turn] | 1 << cell, self._through[cell]))

    # Notation

    def parse(self, position: Stones, text: str) -> Turn:
        """A twist that comes with a winning stone is dropped, since nothing turns."""
        cell, twist = read_turn(self.grid, text)
        return cell, None if self.wins_at_once(position, cell) else twist

    def check(self, position: Stones, move: Turn) -> None:
        cell, twist = move
        name = self.grid.names[cell]
        if not self._empty(position.stones) >> cell & 1:
            raise illegal_move("point_occupied", f"There is already a stone on {name}.")
        if twist is None and not self.wins_at_once(position, cell):
            detail = f"A quadrant must turn after the stone, as in {name}/0cw. {HOW_TO_TWIST}"
            raise illegal_move("twist_owed", detail)

    def write(self, move: Turn) -> str:
        return write_turn(self.grid, move)

    def listed(self, position: Stones) -> Sequence[str]:
        return self._legal(position, self._names)

    def diagram(self, position: Stones) -> Diagram:
        return Diagram(layers_of(position.stones, self.colours), position.turn)

    def arranged(self, diagram: Diagram) -> Stones:
        return self._position(pair_in(diagram, self.grid), diagram.turn)
