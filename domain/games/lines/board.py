"""What every line game's board does: judge a stone, and read and write positions."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from domain.boards import stones
from domain.boards.board import Board, Dealer, MoveT
from domain.boards.colours import BLACK, BOARD_FULL, NO_MOVES, WHITE, Colour, Verdict
from domain.boards.diagrams import Diagram
from domain.boards.game import Setup
from domain.boards.grids import Cell, Grid
from domain.boards.runs import Spokes, runs_through, spokes_of
from domain.boards.stones import EMPTY, ROCK
from domain.boards.views import BoardView
from domain.events import Event
from domain.games.lines.codes import Code
from domain.games.lines.features import FeaturesPlaced, wormhole_spokes
from domain.games.lines.shapes import Shape
from domain.games.lines.variant import Variant
from domain.refusals import bad_start, illegal_move

_FEATURE_WORDS = {ROCK: "a rock", stones.HOTSPOT: "a hotspot", stones.MOUTH: "a wormhole's mouth"}


class Stones(NamedTuple):
    """A position. A game leaves alone the fields that it has no use for."""

    cells: bytes
    turn: Colour
    verdict: Verdict | None = None
    stones_left: int = 1
    """In this turn."""
    captured: tuple[int, ...] = (0, 0)
    """By the colour that took them."""
    features_due: bool = False
    last: Cell | None = None
    slides: int = 0


class LineView(BoardView):
    """A line game as it stands."""

    forbidden: dict[str, Shape]
    """The empty points that the colour to move may not play, with the shape that each makes."""
    stones_left: int
    """How many the colour to move has still to lay in this turn."""
    captured: dict[str, int] | None
    """How many stones each colour has taken, in a game with captures."""


class LineBoard(Board[Stones, MoveT]):
    def __init__(self, variant: Variant, setup: Setup, codes: Sequence[Code]) -> None:
        self.grid, self.variant, self.codes = setup.grid, variant, codes
        self._opener = setup.opener
        self._spokes = spokes_of(setup.grid)
        self._star_blocks = setup.grid.star_points if setup.star_blocks else ()
        self._most_features = variant.features.counts if variant.features else {}
        self._has_wormhole = "mouths" in self._most_features
        if setup.star_blocks:
            self._most_features = {"rocks": len(self._star_blocks)}
        self.features = tuple(self._most_features)

    def start(self) -> Stones:
        cells = stones.filled(stones.empty_board(self.grid), self._star_blocks, ROCK)
        return Stones(cells, self._opener, features_due=self._features_due(cells))

    def passed(self, position: Stones) -> Stones:
        turn = 1 - position.turn
        return position._replace(turn=turn, stones_left=self.codes[turn].stones_per_turn, last=None)

    def can_move(self, position: Stones) -> bool:
        return EMPTY in position.cells

    def stalemate(self, position: Stones) -> Verdict:
        return self._full_board() if self.variant.full_board_wins_for else NO_MOVES

    def recentred(self, position: Stones, onto: Grid) -> Stones:
        return position._replace(cells=stones.recentred(position.cells, self.grid, onto))

    # Judging

    def spokes(self, cells: bytes, cell: Cell) -> Spokes:
        return wormhole_spokes(self.grid, cells, cell) if self._has_wormhole else self._spokes[cell]

    def line_through(self, cells: bytes, cell: Cell, colour: Colour) -> tuple[Cell, ...]:
        """The line that a stone of this colour on `cell` makes, or would make; else `()`."""
        return self.codes[colour].line_through(cells, cell, self.spokes(cells, cell), colour)

    def made_by(self, cells: bytes, cell: Cell, mover: Colour) -> Verdict | None:
        """What the stone on `cell` decides by the shape that it stands in."""
        variant, colour = self.variant, cells[cell]
        if line := self.line_through(cells, cell, colour):
            if variant.line_wins_for == "opponent":
                return Verdict((1 - mover,), "trap", cells=line)
            winner = BLACK if variant.line_wins_for == "black" else mover
            return Verdict((winner,), "line", cells=line)
        if variant.trap:
            for run in runs_through(cells, cell, self.spokes(cells, cell), colour, variant.trap):
                return Verdict((1 - mover,), "trap", cells=run)
        return None

    def if_full(self, cells: bytes) -> Verdict | None:
        return None if EMPTY in cells else self._full_board()

    def check_empty(self, cells: bytes, cell: Cell) -> None:
        if cells[cell] != EMPTY:
            there = _FEATURE_WORDS.get(cells[cell], "a stone")
            raise illegal_move("point_occupied", f"There is {there} on {self.grid.names[cell]}.")

    def _full_board(self) -> Verdict:
        if self.variant.full_board_wins_for is None:
            return BOARD_FULL
        winner = self._opener if self.variant.full_board_wins_for == "opener" else WHITE
        return Verdict((winner,), "full")

    # Seeded features

    def due(self, position: Stones, dealer: Dealer) -> Event | None:
        features = self.variant.features
        if not position.features_due or features is None:
            return None
        return features.landing(self.grid, position.cells, dealer("features"), self._joins_a_line)

    def dealt(self, position: Stones, event: Event) -> Stones:
        assert isinstance(event, FeaturesPlaced)
        return position._replace(cells=event.onto(self.grid, position.cells), features_due=False)

    def _features_due(self, cells: bytes) -> bool:
        features = self.variant.features
        return bool(features and cells.count(BLACK) + cells.count(WHITE) == features.after_stones)

    def _joins_a_line(self, cells: bytes, cell: Cell) -> bool:
        return any(self.line_through(cells, cell, colour) for colour in (BLACK, WHITE))

    # Positions

    def diagram(self, position: Stones) -> Diagram:
        return Diagram(stones.layers_of(position.cells, self.colours), position.turn)

    def arranged(self, diagram: Diagram) -> Stones:
        """The features are those in the diagram: none is drawn for it."""
        cells = stones.cells_of(self.grid, diagram.layers, self.colours)
        if any(cells[cell] not in (EMPTY, ROCK) for cell in self._star_blocks):
            raise bad_start("A stone stands on a star block.")
        cells = stones.filled(cells, self._star_blocks, ROCK)
        for name, most in self._most_features.items():
            if cells.count(stones.FEATURES[name]) > most:
                raise bad_start(f"The diagram has too many {name}: this game has {most}.")
        if cells.count(stones.MOUTH) == 1:
            raise bad_start("A wormhole has two mouths.")
        if self.variant.all_black and WHITE in cells:
            raise bad_start("Every stone in this game is black.")
        return Stones(cells, diagram.turn, self._standing(cells, diagram.turn))

    def view(self, position: Stones) -> Mapping[str, Any]:
        return {"forbidden": {}, "stones_left": position.stones_left, "captured": None}

    def _standing(self, cells: bytes, turn: Colour) -> Verdict | None:
        shared = self.variant.all_black or self.variant.stones == "either-colour"
        verdicts = []
        for colour in (BLACK, WHITE):
            mover = 1 - turn if shared else colour
            made = (self.made_by(cells, cell, mover) for cell in stones.holding(cells, colour))
            # A line outranks a trap that the same stone made.
            verdicts += sorted(filter(None, made), key=lambda made: made.reason == "trap")[:1]
        if len(verdicts) > 1:
            raise bad_start("Both colours have made a line, but the first ends the game.")
        return verdicts[0] if verdicts else self.if_full(cells)
