"""The boards on which a stone needs support: it falls down a column, or attaches to another."""

from collections.abc import Sequence
from dataclasses import replace

from domain.boards import stones
from domain.boards.colours import BLACK, WHITE
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import ORTHOGONAL, Cell
from domain.boards.stones import EMPTY
from domain.games.lines.board import Stones
from domain.games.lines.codes import Code
from domain.games.lines.placing import PlacingBoard
from domain.games.lines.variant import Variant
from domain.refusals import bad_start, illegal_move, unreadable_move

CLEARING_PLIES_PER_CELL = 20
"""A board that clears its rows never fills, so it is drawn at this many plies for each cell."""


class DropBoard(PlacingBoard):
    """A move is the cell that the stone lands on, and is written as its column."""

    def __init__(self, variant: Variant, setup: Setup, codes: Sequence[Code]) -> None:
        super().__init__(variant, setup, codes)
        self._width = setup.grid.columns
        self._columns = {letter: column for column, letter in enumerate(setup.grid.letters)}
        if variant.clears_bottom_row:
            self.max_plies = CLEARING_PLIES_PER_CELL * setup.grid.area
        if variant.no_stacking:
            self.facts = ("last",)

    def moves(self, position: Stones) -> Sequence[Cell]:
        landings = (self._landing(position.cells, column) for column in range(self._width))
        open_ones = [cell for cell in landings if cell >= 0]
        if position.last is None or len(open_ones) == 1:
            return open_ones
        return [cell for cell in open_ones if cell != position.last - self._width]

    def listed(self, position: Stones) -> Sequence[str]:
        return [self.write(move) for move in self.moves(position)]

    def check(self, position: Stones, move: Cell) -> None:
        landing, letter = self._landing(position.cells, move % self._width), self.write(move)
        if landing < 0:
            raise illegal_move("column_full", f"Column {letter} is full.")
        if move != landing:
            detail = f"A stone in column {letter} lands on {self.grid.names[landing]}."
            raise illegal_move("not_the_landing", detail)
        if position.last is not None and move not in self.moves(position):
            detail = "A stone may not land on the one just played while another column has room."
            raise illegal_move("on_the_last_stone", detail)

    def play(self, position: Stones, move: Cell) -> Stones:
        after = super().play(position, move)
        if self.variant.no_stacking:
            return after._replace(last=move)
        if self._clears(after):
            top = stones.empty_board(self.grid)[: self._width]
            return after._replace(cells=top + after.cells[: -self._width])
        return after

    def parse(self, position: Stones, text: str) -> Cell:
        column = self._columns.get(text.strip().lower())
        if column is not None:
            # A full column has no landing, so its top cell stands in until `check` refuses it.
            return max(column, self._landing(position.cells, column))
        if (cell := self.grid.find(text)) is None:
            raise unreadable_move(text, f"Name a column, from a to {self.grid.letters[-1]}.")
        return cell

    def write(self, move: Cell) -> str:
        return self.grid.letters[move % self._width]

    def diagram(self, position: Stones) -> Diagram:
        facts = {} if position.last is None else {"last": self.grid.names[position.last]}
        return replace(super().diagram(position), facts=facts)

    def arranged(self, diagram: Diagram) -> Stones:
        position = super().arranged(diagram)
        cells = position.cells
        for cell in (*stones.holding(cells, BLACK), *stones.holding(cells, WHITE)):
            if self._landing(cells, cell % self._width) > cell:
                raise bad_start(f"The stone on {self.grid.names[cell]} has a gap beneath it.")
        if self._clears(position):
            raise bad_start("The bottom row is full, so it would have been cleared.")
        if "last" not in diagram.facts:
            return position
        last = self.grid.points.get(diagram.facts["last"])
        if last is None or cells[last] != 1 - diagram.turn:
            raise bad_start("`last` must name a stone of the colour that has just moved.")
        return position._replace(last=last)

    def _landing(self, cells: bytes, column: int) -> Cell:
        """The lowest empty cell, whatever lies above it. Negative if the column is full."""
        return cells[column :: self._width].rfind(EMPTY) * self._width + column

    def _clears(self, position: Stones) -> bool:
        return (
            self.variant.clears_bottom_row
            and position.verdict is None
            and EMPTY not in position.cells[-self._width :]
        )


class AttachingBoard(PlacingBoard):
    """A stone goes on the outer ring, or orthogonally next to another."""

    def __init__(self, variant: Variant, setup: Setup, codes: Sequence[Code]) -> None:
        super().__init__(variant, setup, codes)
        self._beside = setup.grid.neighbours(ORTHOGONAL)

    def moves(self, position: Stones) -> Sequence[Cell]:
        return [cell for cell in super().moves(position) if self._is_held(position.cells, cell)]

    def listed(self, position: Stones) -> Sequence[str]:
        return [self.write(move) for move in self.moves(position)]

    def check(self, position: Stones, move: Cell) -> None:
        super().check(position, move)
        if not self._is_held(position.cells, move):
            detail = f"{self.write(move)} is neither on the edge nor side by side with a stone."
            raise illegal_move("unattached", detail)

    def _is_held(self, cells: bytes, cell: Cell) -> bool:
        beside = self._beside[cell]
        return len(beside) < len(ORTHOGONAL) or any(cells[other] != EMPTY for other in beside)
