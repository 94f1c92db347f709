"""The Go board: captures, simple ko, two passes and the count."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from domain.boards.bitboards import (
    Bits,
    Pair,
    cells_in,
    first_in,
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
from domain.boards.views import BoardView
from domain.games.go.groups import Goban
from domain.games.go.handicap import handicap_stones
from domain.games.go.notation import PASS, read_move, write_move
from domain.refusals import bad_start, illegal_move, quoted

PASSES_TO_END = 2


class Stones(NamedTuple):
    stones: Pair
    turn: Colour
    ko: Bits = 0
    """The point that is barred for this one ply."""
    passes: int = 0
    """In a row, and by choice or on time."""
    captured: tuple[int, int] = (0, 0)
    """How many stones each colour has taken."""
    verdict: Verdict | None = None


class GoView(BoardView):
    """A game of Go as it stands."""

    area: dict[str, int]
    """Each colour's stones and territory, with every stone alive and no komi."""
    territory: dict[str, list[str]]
    """The empty points that count towards each colour's area."""
    komi_half_points: int
    """What white adds to its area: 13 is 6.5 points."""
    captured: dict[str, int]
    """How many stones each colour has taken. They score nothing."""
    ko: str | None
    """The point that the colour to move may not play."""
    passes_in_a_row: int
    """The second ends the game."""


class GoBoard(Board[Stones, Cell]):
    facts = ("ko", "passes")

    def __init__(self, setup: Setup, komi_half_points: int, max_plies: int) -> None:
        self.grid, self._setup, self.max_plies = setup.grid, setup, max_plies
        self.komi_half_points = komi_half_points
        self.goban = Goban(setup.grid)

    def start(self) -> Stones:
        favoured, odds = self._setup.favoured, self._setup.odds
        if favoured is None or not odds:
            return Stones((0, 0), self._setup.opener)
        return Stones(paired(favoured, handicap_stones(self.grid, odds), 0), 1 - favoured)

    def moves(self, position: Stones) -> Sequence[Cell]:
        return [*cells_in(self._playable(position)), PASS]

    def _playable(self, position: Stones) -> Bits:
        own, theirs = position.stones[position.turn], position.stones[1 - position.turn]
        return self.goban.empty(position.stones) & ~(self.goban.suicides(own, theirs) | position.ko)

    def can_move(self, position: Stones) -> bool:
        return True

    def play(self, position: Stones, move: Cell) -> Stones:
        stones, colour, captured = position.stones, position.turn, position.captured
        if move == PASS:
            return self._after_passes(stones, 1 - colour, position.passes + 1, captured)
        stone, own, theirs, ko = 1 << move, stones[colour], stones[1 - colour], 0
        if taken := self.goban.captured_by(stone, theirs, self.goban.empty(stones)):
            count = taken.bit_count()
            captured = paired(colour, captured[colour] + count, captured[1 - colour])
            # Ringed by enemies, the stone stands alone with the emptied point as its one liberty.
            if count == 1 and not self.goban.around(stone) & ~theirs:
                ko = taken
        return Stones(paired(colour, own | stone, theirs ^ taken), 1 - colour, ko, 0, captured)

    def passed(self, position: Stones) -> Stones:
        """A head-start pass, which is never one of the two that end the game."""
        return Stones(position.stones, 1 - position.turn, captured=position.captured)

    def move_when_late(self, position: Stones) -> Cell:
        return PASS

    def at_max_plies(self, position: Stones) -> Verdict:
        return self._count(position.stones)

    def _after_passes(
        self, stones: Pair, turn: Colour, passes: int, captured: tuple[int, int] = (0, 0)
    ) -> Stones:
        verdict = self._count(stones) if passes == PASSES_TO_END else None
        return Stones(stones, turn, 0, passes, captured, verdict)

    def _count(self, stones: Pair) -> Verdict:
        black, white = areas = self.goban.areas(stones)
        winner = BLACK if 2 * black > 2 * white + self.komi_half_points else WHITE
        return Verdict((winner,), "territory", areas)

    # Notation

    def parse(self, position: Stones, text: str) -> Cell:
        return read_move(self.grid, text)

    def check(self, position: Stones, move: Cell) -> None:
        if move == PASS:
            return
        stone, name = 1 << move, self.grid.names[move]
        own, theirs = position.stones[position.turn], position.stones[1 - position.turn]
        if stone & (own | theirs):
            raise illegal_move("point_occupied", f"There is already a stone on {name}.")
        if stone & position.ko:
            detail = f"The ko at {name} cannot be retaken at once. Play elsewhere first, or pass."
            raise illegal_move("ko", detail)
        if self.goban.is_suicide(stone, own, theirs):
            detail = f"A stone on {name} would capture nothing and leave its group no liberty."
            raise illegal_move("suicide", detail)

    def write(self, move: Cell) -> str:
        return write_move(self.grid, move)

    def listed(self, position: Stones) -> Sequence[str]:
        return [*selected(self.grid.names, self._playable(position)), self.write(PASS)]

    def diagram(self, position: Stones) -> Diagram:
        facts = {"ko": self._ko_name(position), "passes": position.passes}
        given = {name: str(fact) for name, fact in facts.items() if fact}
        return Diagram(layers_of(position.stones, self.colours), position.turn, given)

    def _ko_name(self, position: Stones) -> str | None:
        return self.grid.names[first_in(position.ko)] if position.ko else None

    def arranged(self, diagram: Diagram) -> Stones:
        stones = pair_in(diagram, self.grid)
        for side in stones:
            if dead := self.goban.smothered(side, side, self.goban.empty(stones)):
                raise bad_start(f"The group on {self.grid.names[first_in(dead)]} has no liberty.")
        (passes,) = diagram.numbers("passes", (0,), PASSES_TO_END)
        position = self._after_passes(stones, diagram.turn, passes)
        if not (name := diagram.facts.get("ko")):
            return position
        # Retaking a ko makes a ko, and nothing else does so on that point.
        cell, empty = self.grid.find(name), self.goban.empty(stones)
        if cell is None or passes or not (empty >> cell & 1 and self.play(position, cell).ko):
            raise bad_start(f"{quoted(name)} is not a point where a ko has just been taken.")
        return position._replace(ko=1 << cell)

    def view(self, position: Stones) -> Mapping[str, Any]:
        territories = self.goban.territories(position.stones)
        sides = list(zip(self.colours, position.stones, territories, strict=True))
        return {
            "area": {name: (stones | territory).bit_count() for name, stones, territory in sides},
            "territory": {name: self.grid.named(cells_in(points)) for name, _, points in sides},
            "komi_half_points": self.komi_half_points,
            "captured": dict(zip(self.colours, position.captured, strict=True)),
            "ko": self._ko_name(position),
            "passes_in_a_row": position.passes,
        }
