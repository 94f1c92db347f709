"""The board of a flipping game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from domain.boards.bitboards import (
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
from domain.boards.grids import Cell, Grid
from domain.boards.views import BoardView
from domain.games.flips.flanking import Flanking
from domain.games.flips.starts import corner_odds, fixed_start, rocks_on
from domain.refusals import bad_start, illegal_move
from domain.wording import either


class Discs(NamedTuple):
    discs: Pair
    turn: Colour
    playable: Bits
    """Where the colour to move may play. The verdict needs it, so it is worked out only once."""
    verdict: Verdict | None = None


class FlipView(BoardView):
    """A flipping game as it stands."""

    discs: dict[str, int]
    """How many each colour has on the board."""
    laying: bool
    """The centre is still being filled, so the next disc turns nothing."""


class FlipBoard(Board[Discs, Cell]):
    when_stuck = "skip"

    def __init__(self, setup: Setup, *, laid: bool, fewest_wins: bool) -> None:
        self.grid, self._setup, self.fewest_wins = setup.grid, setup, fewest_wins
        self._flanking = Flanking(self.grid)
        self._rocks = rocks_on(self.grid)
        self.features = ("rocks",) if self._rocks else ()
        self._open = bits_of(self.grid.cells) ^ self._rocks
        self._to_lay = sum(fixed_start(self.grid)) if laid else 0

    def start(self) -> Discs:
        discs = [0, 0] if self._to_lay else list(fixed_start(self.grid))
        if self._setup.favoured is not None:
            discs[self._setup.favoured] |= corner_odds(self.grid, self._setup.odds)
        return self._position((discs[BLACK], discs[WHITE]), self._setup.opener)

    def moves(self, position: Discs) -> Sequence[Cell]:
        return cells_in(position.playable)

    def can_move(self, position: Discs) -> bool:
        return bool(position.playable)

    def play(self, position: Discs, move: Cell) -> Discs:
        colour, disc = position.turn, 1 << move
        own, theirs = position.discs[colour], position.discs[1 - colour]
        turned = 0 if disc & self._to_lay else self._flanking.turned(disc, own, theirs)
        return self._position(paired(colour, own | disc | turned, theirs ^ turned), 1 - colour)

    def passed(self, position: Discs) -> Discs:
        return self._position(position.discs, 1 - position.turn)

    def _position(self, discs: Pair, turn: Colour) -> Discs:
        own, theirs = discs[turn], discs[1 - turn]
        empty = self._open ^ own ^ theirs
        playable = empty & self._to_lay or empty & self._flanking.run_ends(own, theirs)
        if playable or empty & self._flanking.run_ends(theirs, own):
            return Discs(discs, turn, playable)
        return Discs(discs, turn, 0, self._count(discs))

    def _count(self, discs: Pair) -> Verdict:
        black, white = score = tuple(map(int.bit_count, discs))
        if black == white:
            return Verdict((), "equal-count", score)
        return Verdict((BLACK if (black < white) == self.fewest_wins else WHITE,), "count", score)

    # Notation

    def parse(self, position: Discs, text: str) -> Cell:
        if text.strip().lower() == "pass":
            detail = "A player who has a move must make one, and one who has none is skipped."
            raise illegal_move("cannot_pass", f"{detail} {self._advice(position)}")
        return self.grid.read(text)

    def check(self, position: Discs, move: Cell) -> None:
        disc, name = 1 << move, self.grid.names[move]
        if disc & position.playable:
            return
        if disc & (sum(position.discs) | self._rocks):
            reason, detail = "point_occupied", f"{name} is not empty."
        elif position.playable & self._to_lay:
            reason, detail = "centre_first", "The four centre cells are filled first."
        else:
            reason, detail = "nothing_flanked", f"A disc on {name} would turn nothing."
        raise illegal_move(reason, f"{detail} {self._advice(position)}")

    def _advice(self, position: Discs) -> str:
        return f"You can play {either(self.grid.named(self.moves(position)) or ['nowhere'])}."

    def write(self, move: Cell) -> str:
        return self.grid.names[move]

    def listed(self, position: Discs) -> Sequence[str]:
        return selected(self.grid.names, position.playable)

    def diagram(self, position: Discs) -> Diagram:
        return Diagram(layers_of(position.discs, self.colours, self._rocks), position.turn)

    def arranged(self, diagram: Diagram) -> Discs:
        discs = pair_in(diagram, self.grid, self._rocks)
        if not any(discs) and not self._to_lay:
            raise bad_start("There is no disc on the board. Leave `start` out to begin as usual.")
        return self._position(discs, diagram.turn)

    def view(self, position: Discs) -> Mapping[str, Any]:
        return {
            "discs": dict(zip(self.colours, map(int.bit_count, position.discs), strict=True)),
            "laying": bool(position.playable & self._to_lay),
        }

    def recentred(self, position: Discs, onto: Grid) -> Discs:
        # The larger board has room for moves that this one lacked, so only it can list them.
        larger = FlipBoard(
            replace(self._setup, grid=onto), laid=bool(self._to_lay), fewest_wins=self.fewest_wins
        )
        moved = ((self.grid.recentred(cell, onto) for cell in cells_in(d)) for d in position.discs)
        black, white = (bits_of(cell for cell in cells if cell is not None) for cells in moved)
        return larger._position((black, white), position.turn)
