"""The Hex board. Black joins the top to the bottom, and white the left to the right."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.boards.bitboards import (
    Adjacency,
    Bits,
    Pair,
    bits_of,
    cells_in,
    layers_of,
    pair_in,
    paired,
    selected,
)
from domain.boards.board import Board
from domain.boards.colours import BLACK, WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import Cell
from domain.refusals import illegal_move


class Chains(NamedTuple):
    stones: Pair
    rooted: Bits
    """The stones that are joined to their colour's first side, so no chain is traced twice."""
    turn: Colour
    verdict: Verdict | None = None


class HexBoard(Board[Chains, Cell]):
    def __init__(self, setup: Setup) -> None:
        self.grid, self._opener = setup.grid, setup.opener
        self._touching = Adjacency(self.grid, self.grid.axes)
        self._all = bits_of(self.grid.cells)
        size, area = setup.size, self.grid.area
        top, left = bits_of(range(size)), bits_of(range(0, area, size))
        self._first_sides, self._far_sides = (top, left), (top << area - size, left << size - 1)

    def start(self) -> Chains:
        return Chains((0, 0), 0, self._opener)

    def moves(self, position: Chains) -> Sequence[Cell]:
        return cells_in(self._all ^ sum(position.stones))

    def can_move(self, position: Chains) -> bool:
        # A full board always holds a winning chain.
        return True

    def play(self, position: Chains, move: Cell) -> Chains:
        colour, stone, rooted = position.turn, 1 << move, position.rooted
        own = position.stones[colour] | stone
        verdict = None
        if stone & self._first_sides[colour] or self._touching.around(stone) & own & rooted:
            rooted |= self._touching.joined(stone, own & ~rooted)
            verdict = self._connection(colour, own & rooted)
        return Chains(paired(colour, own, position.stones[1 - colour]), rooted, 1 - colour, verdict)

    def _connection(self, colour: Colour, rooted: Bits) -> Verdict | None:
        if arrived := rooted & self._far_sides[colour]:
            chain = self._touching.joined(arrived, rooted)
            return Verdict((colour,), "connection", cells=tuple(cells_in(chain)))
        return None

    def passed(self, position: Chains) -> Chains:
        return position._replace(turn=1 - position.turn)

    # Notation

    def parse(self, position: Chains, text: str) -> Cell:
        return self.grid.read(text)

    def check(self, position: Chains, move: Cell) -> None:
        if sum(position.stones) >> move & 1:
            detail = f"There is already a stone on {self.grid.names[move]}."
            raise illegal_move("point_occupied", detail)

    def write(self, move: Cell) -> str:
        return self.grid.names[move]

    def listed(self, position: Chains) -> Sequence[str]:
        return selected(self.grid.names, self._all ^ sum(position.stones))

    def diagram(self, position: Chains) -> Diagram:
        return Diagram(layers_of(position.stones, self.colours), position.turn)

    def arranged(self, diagram: Diagram) -> Chains:
        stones = pair_in(diagram, self.grid)
        black, white = (
            self._touching.joined(own & side, own)
            for own, side in zip(stones, self._first_sides, strict=True)
        )
        verdict = self._connection(BLACK, black) or self._connection(WHITE, white)
        return Chains(stones, black | white, diagram.turn, verdict)
