"""The rules as they bind one colour. Renju's differ by colour, and a handicap tightens them."""

from dataclasses import dataclass
from enum import IntEnum

from domain.boards.colours import Colour
from domain.boards.grids import Cell
from domain.boards.runs import Spokes, runs_through
from domain.boards.stones import ROCK


class Strictness(IntEnum):
    """When a run is a line. Each is stricter than the one before."""

    AT_LEAST = 0
    EXACT = 1
    EXACT_OPEN = 2
    """Exact, and not shut at both ends by enemy stones or rocks. The edge shuts nothing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Code:
    line: int = 5
    strictness: Strictness = Strictness.AT_LEAST
    no_overline: bool = False
    no_double_four: bool = False
    no_double_three: bool = False
    captures: tuple[int, ...] = ()
    """The numbers of enemy stones that it takes by flanking them."""
    stones_per_turn: int = 1
    second_stone: int | None = None
    """The side of the central square that its second stone must stay out of."""

    @property
    def forbids_shapes(self) -> bool:
        return self.no_overline or self.no_double_four or self.no_double_three

    def line_through(
        self, cells: bytes, cell: Cell, spokes: Spokes, colour: Colour
    ) -> tuple[Cell, ...]:
        """The line that a stone of this colour on `cell` stands in; else `()`."""
        for run in runs_through(cells, cell, spokes, colour, self.line):
            if self.strictness is Strictness.AT_LEAST:
                return run
            if len(run) == self.line and not (
                self.strictness is Strictness.EXACT_OPEN and _is_shut(cells, run, spokes, colour)
            ):
                return run
        return ()


def _is_shut(cells: bytes, run: tuple[Cell, ...], spokes: Spokes, colour: Colour) -> bool:
    axis = next(rays for rays in spokes if any(ray and ray[0] in run for ray in rays))
    ends = (next((cells[cell] for cell in ray if cell not in run), None) for ray in axis)
    return all(end in (1 - colour, ROCK) for end in ends)
