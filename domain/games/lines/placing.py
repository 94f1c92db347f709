"""The board on which a move is a stone on an empty point."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from domain.boards import stones
from domain.boards.colours import BLACK, WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import Cell
from domain.boards.stones import EMPTY
from domain.games.lines.board import LineBoard, Stones
from domain.games.lines.captures import flanked
from domain.games.lines.codes import Code
from domain.games.lines.shapes import Shape, Shapes
from domain.games.lines.threats import is_decided
from domain.games.lines.variant import Variant
from domain.refusals import bad_start, illegal_move


class PlacingBoard(LineBoard[Cell]):
    def __init__(self, variant: Variant, setup: Setup, codes: Sequence[Code]) -> None:
        super().__init__(variant, setup, codes)
        self._shapes = [
            Shapes(setup.grid, colour, code) if code.forbids_shapes else None
            for colour, code in enumerate(codes)
        ]
        self._restricted = [code.forbids_shapes or bool(code.second_stone) for code in codes]
        self._long_turns = variant.code.stones_per_turn > 1
        used = {"stones_left": self._long_turns, "captured": variant.captures_to_win}
        self.facts = tuple(fact for fact in used if used[fact])

    # Which points can be played

    def moves(self, position: Stones) -> Sequence[Cell]:
        empty = stones.holding(position.cells, EMPTY)
        return list(self._allowed(position, empty)) if self._restricted[position.turn] else empty

    def listed(self, position: Stones) -> Sequence[str]:
        if self._restricted[position.turn]:
            return super().listed(position)
        return stones.picked(self.grid.names, position.cells, EMPTY)

    def can_move(self, position: Stones) -> bool:
        if not self._restricted[position.turn]:
            return EMPTY in position.cells
        empty = (cell for cell, content in enumerate(position.cells) if content == EMPTY)
        return next(self._allowed(position, empty), None) is not None

    def check(self, position: Stones, move: Cell) -> None:
        self.check_empty(position.cells, move)
        if not self._restricted[position.turn]:
            return
        name, colour = self.grid.names[move], self.colours[position.turn]
        if 2 * self.grid.ring(move) < (side := self._closed_side(position)):
            detail = f"The handicap keeps {colour}'s second stone out of the central {side}×{side}."
            raise illegal_move("second_stone", detail)
        for _, shape in self._with_shapes(position, [move]):
            if shape:
                detail = f"{name} is forbidden to {colour}: {shape.replace('-', ' ')}."
                raise illegal_move(shape.replace("-", "_"), detail)

    def _allowed(self, position: Stones, empty: Iterable[Cell]) -> Iterator[Cell]:
        if side := self._closed_side(position):
            empty = (cell for cell in empty if 2 * self.grid.ring(cell) > side)
        return (cell for cell, shape in self._with_shapes(position, empty) if shape is None)

    def _with_shapes(
        self, position: Stones, empty: Iterable[Cell]
    ) -> Iterator[tuple[Cell, Shape | None]]:
        shapes = self._shapes[position.turn]
        return shapes.forbidden(position.cells, empty) if shapes else ((c, None) for c in empty)

    def _closed_side(self, position: Stones) -> int:
        colour = position.turn
        side = self.codes[colour].second_stone
        laid = position.cells.count(colour) + position.captured[1 - colour]
        return side if side and laid == 1 else 0

    # Playing

    def play(self, position: Stones, move: Cell) -> Stones:
        mover, captured, variant = position.turn, position.captured, self.variant
        cells = stones.placed(position.cells, move, BLACK if variant.all_black else mover)
        lengths = self.codes[mover].captures
        if lengths and (taken := flanked(cells, self.spokes(cells, move), mover, lengths)):
            cells = stones.filled(cells, taken, EMPTY)
            captured = tuple(n + len(taken) * (side == mover) for side, n in enumerate(captured))
        verdict = (
            self.made_by(cells, move, mover)
            or self._by_captures(captured, mover)
            or self.if_full(cells)
        )
        if verdict and variant.captures_to_win:
            verdict = replace(verdict, score=captured)
        if position.stones_left > 1:
            return Stones(cells, mover, verdict, position.stones_left - 1, captured)
        stones_left = self.codes[1 - mover].stones_per_turn
        features_due = variant.features is not None and not verdict and self._features_due(cells)
        return Stones(cells, 1 - mover, verdict, stones_left, captured, features_due)

    def decided(self, position: Stones) -> bool:
        return self.variant.reads_threats and is_decided(self, position)

    def _by_captures(self, captured: tuple[int, ...], colour: Colour) -> Verdict | None:
        enough = self.variant.captures_to_win
        return (
            Verdict((colour,), "captures", captured)
            if enough and captured[colour] >= enough
            else None
        )

    # Notation

    def parse(self, position: Stones, text: str) -> Cell:
        return self.grid.read(text)

    def write(self, move: Cell) -> str:
        return self.grid.names[move]

    def diagram(self, position: Stones) -> Diagram:
        diagram = super().diagram(position)
        if self._long_turns:
            return replace(diagram, facts={"stones_left": str(position.stones_left)})
        if self.variant.captures_to_win:
            return replace(diagram, facts={"captured": ",".join(map(str, position.captured))})
        return diagram

    def arranged(self, diagram: Diagram) -> Stones:
        position = super().arranged(diagram)
        laid = position.cells.count(BLACK) + position.cells.count(WHITE)
        most = self.codes[diagram.turn].stones_per_turn
        # After a first turn of one stone, every full turn leaves an odd number on the board.
        (stones_left,) = diagram.numbers("stones_left", (most if laid % 2 else 1,), most)
        if not stones_left:
            raise bad_start("A turn with no stones left is over: give the other colour the turn.")
        captured = diagram.numbers("captured", (0, 0), self.grid.area)
        won = [verdict for c in (BLACK, WHITE) if (verdict := self._by_captures(captured, c))]
        if len(won) > 1:
            raise bad_start("Both colours have captured enough, but the first ends the game.")
        verdict = position.verdict or next(iter(won), None)
        return position._replace(verdict=verdict, stones_left=stones_left, captured=captured)

    def view(self, position: Stones) -> Mapping[str, Any]:
        view = dict(super().view(position))
        if self._shapes[position.turn] and not position.verdict:
            shapes = self._with_shapes(position, stones.holding(position.cells, EMPTY))
            view["forbidden"] = {self.grid.names[cell]: shape for cell, shape in shapes if shape}
        if self.variant.captures_to_win:
            view["captured"] = dict(zip(self.colours, position.captured, strict=True))
        return view
