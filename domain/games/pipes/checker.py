"""The rules of Pipes, as one pass of the water. It shares nothing with the solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from domain.runs.cells import cells_of
from scoresheet.record.canonical import Json

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
LETTERS = {NORTH: "n", EAST: "e", SOUTH: "s", WEST: "w"}

_STEPS = {NORTH: (0, -1, SOUTH), EAST: (1, 0, WEST), SOUTH: (0, 1, NORTH), WEST: (-1, 0, EAST)}
_SIDES = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}


@dataclass(frozen=True, slots=True)
class Layout:
    """All of a board that never turns."""

    width: int
    height: int
    pumps: Sequence[int]
    drains: Sequence[int] = ()
    locked: Sequence[int] = ()
    walls: Sequence[Sequence[int]] = ()
    """Each is a cell, and the one to its east or south."""
    wrap: bool = False

    @classmethod
    def of(cls, board: Json) -> Self:
        return cls(**{name: value for name, value in board.items() if name != "pieces"})

    def name(self, cell: int) -> str:
        return cells_of(self.width, self.height).names[cell]


@dataclass(frozen=True, slots=True)
class Flow:
    wet: frozenset[int]
    leaks: Sequence[tuple[int, int]]
    """Each is a cell and a side."""


def turned(piece: int, quarters: int) -> int:
    """Clockwise."""
    for _ in range(quarters):
        piece = piece % WEST * 2 + piece // WEST
    return piece


def flow(layout: Layout, pieces: Sequence[int]) -> Flow:
    walls = {frozenset(wall) for wall in layout.walls}
    wet, leaks, spreading = set(layout.pumps), [], list(layout.pumps)
    for cell in spreading:
        for side, (right, down, facing) in _STEPS.items():
            if not pieces[cell] & side:
                continue
            x, y = cell % layout.width + right, cell // layout.width + down
            beyond = y % layout.height * layout.width + x % layout.width
            inside = layout.wrap or (0 <= x < layout.width and 0 <= y < layout.height)
            if not inside or not pieces[beyond] & facing or {cell, beyond} in walls:
                leaks.append((cell, side))
            elif beyond not in wet:
                wet.add(beyond)
                spreading.append(beyond)
    return Flow(frozenset(wet), sorted(leaks))


def fault(layout: Layout, pieces: Sequence[int], water: Flow) -> tuple[str, str] | None:
    """The first rule that the board breaks, by name and in a sentence. None if it is solved.

    A way from inlet to outlet needs no rule of its own, since those boards have nothing to branch.
    """
    if water.leaks:
        cell, side = water.leaks[0]
        return "leak", f"{layout.name(cell)} leaks to the {_SIDES[side]}."
    for cell in layout.drains or [cell for cell, piece in enumerate(pieces) if piece]:
        if cell not in water.wet:
            return "dry", f"No water reaches {layout.name(cell)}."
    return None
