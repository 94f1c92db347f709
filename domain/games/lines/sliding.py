"""The board on which each side places a few pieces and then slides them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from domain.boards import stones
from domain.boards.colours import BLACK, LENGTH, WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import Cell
from domain.boards.stones import EMPTY
from domain.games.lines.board import LineBoard, Stones
from domain.games.lines.codes import Code
from domain.games.lines.variant import Variant
from domain.refusals import bad_start, illegal_move, unreadable_move

Slide = tuple[Cell | None, Cell]
"""From and to. A piece that is being placed comes from nowhere."""

_MOVE = re.compile(r"(?:([a-z][0-9]{1,2})-?)?([a-z][0-9]{1,2})")


class SlidingBoard(LineBoard[Slide]):
    facts = ("slides",)

    def __init__(self, variant: Variant, setup: Setup, codes: Sequence[Code]) -> None:
        super().__init__(variant, setup, codes)
        grid = setup.grid
        self._neighbours = grid.neighbours()
        squares = [
            (cell, cell + 1, cell + grid.columns, cell + grid.columns + 1)
            for cell in grid.cells
            if variant.squares_win and grid.step(cell, (1, 1)) is not None
        ]
        self._squares = [[square for square in squares if cell in square] for cell in grid.cells]

    def moves(self, position: Stones) -> Sequence[Slide]:
        cells = position.cells
        if self._is_placing(position):
            return [(None, cell) for cell in stones.holding(cells, EMPTY)]
        return [
            (origin, cell)
            for origin in stones.holding(cells, position.turn)
            for cell in self._neighbours[origin]
            if cells[cell] == EMPTY
        ]

    def can_move(self, position: Stones) -> bool:
        return bool(self.moves(position))

    def play(self, position: Stones, move: Slide) -> Stones:
        (origin, target), cells, mover = move, position.cells, position.turn
        if origin is not None:
            cells = stones.placed(cells, origin, EMPTY)
        cells = stones.placed(cells, target, mover)
        slides = position.slides + (origin is not None)
        verdict = self.made_by(cells, target, mover) or self._if_slid_out(slides)
        return Stones(cells, 1 - mover, verdict, slides=slides)

    def passed(self, position: Stones) -> Stones:
        slides = position.slides + (not self._is_placing(position))
        return super().passed(position)._replace(slides=slides, verdict=self._if_slid_out(slides))

    def made_by(self, cells: bytes, cell: Cell, mover: Colour) -> Verdict | None:
        for square in self._squares[cell]:
            if all(cells[corner] == mover for corner in square):
                return Verdict((mover,), "square", cells=square)
        return super().made_by(cells, cell, mover)

    def parse(self, position: Stones, text: str) -> Slide:
        parts = _MOVE.fullmatch("".join(text.split()).lower())
        if parts is None:
            raise unreadable_move(text, "Place a piece as in c3, or slide one as in c3-d4.")
        return self.grid.read(parts[1]) if parts[1] else None, self.grid.read(parts[2])

    def check(self, position: Stones, move: Slide) -> None:
        (origin, target), names = move, self.grid.names
        if self._is_placing(position):
            if origin is not None:
                detail = f"Place all {self.variant.pieces} of your pieces before you slide one."
                raise illegal_move("must_place", detail)
        elif origin is None:
            raise illegal_move("must_slide", "Your pieces are all placed. Slide one, as in c3-d4.")
        elif position.cells[origin] != position.turn:
            raise illegal_move("not_your_piece", f"You have no piece on {names[origin]}.")
        elif target not in self._neighbours[origin]:
            raise illegal_move("not_adjacent", f"{names[target]} is not next to {names[origin]}.")
        self.check_empty(position.cells, target)

    def write(self, move: Slide) -> str:
        return "-".join(self.grid.names[cell] for cell in move if cell is not None)

    def diagram(self, position: Stones) -> Diagram:
        facts = {"slides": str(position.slides)} if position.slides else {}
        return replace(super().diagram(position), facts=facts)

    def arranged(self, diagram: Diagram) -> Stones:
        position = super().arranged(diagram)
        if max(map(position.cells.count, (BLACK, WHITE))) > self.variant.pieces:
            raise bad_start(f"Each colour has only {self.variant.pieces} pieces.")
        (slides,) = diagram.numbers("slides", (0,), self.variant.max_slides)
        verdict = position.verdict or self._if_slid_out(slides)
        return position._replace(slides=slides, verdict=verdict)

    def _is_placing(self, position: Stones) -> bool:
        return position.cells.count(position.turn) < self.variant.pieces

    def _if_slid_out(self, slides: int) -> Verdict | None:
        return LENGTH if slides >= self.variant.max_slides else None
