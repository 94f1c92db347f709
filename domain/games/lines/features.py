"""Rocks, hotspots and wormholes, and where the seed puts them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from domain.boards.grids import Cell, Direction, Grid
from domain.boards.runs import Ray, Spokes
from domain.boards.stones import EMPTY, FEATURES, HOTSPOT, MOUTH, filled, placed
from domain.events import Event
from scoresheet.record.chance import Chance


@dataclass(frozen=True, slots=True, kw_only=True)
class FeaturesPlaced(Event):
    """Those that landed. Where the lost ones were aimed stays with the seed."""

    name = "features_placed"

    rocks: tuple[str, ...] = ()
    hotspots: tuple[str, ...] = ()
    mouths: tuple[str, ...] = ()

    def onto(self, grid: Grid, cells: bytes) -> bytes:
        for name, content in FEATURES.items():
            cells = filled(cells, (grid.points[point] for point in getattr(self, name)), content)
        return cells


@dataclass(frozen=True, slots=True, kw_only=True)
class Features:
    rocks: int = 0
    hotspots: int = 0
    mouths: int = 0
    spare: Literal["bottom row", "centre"]
    """Where none may land."""
    after_stones: int = 0

    @property
    def counts(self) -> dict[str, int]:
        return {name: count for name in FEATURES if (count := getattr(self, name))}

    def landing(
        self, grid: Grid, cells: bytes, chance: Chance, makes_line: Callable[[bytes, Cell], bool]
    ) -> FeaturesPlaced:
        """The targets depend on the seed alone, and one that cannot land is not drawn again."""
        spared = grid.cells[-grid.columns :] if self.spare == "bottom row" else (grid.centre,)
        targets = iter(chance.shuffled(cell for cell in grid.cells if cell not in spared))
        landed: dict[str, list[Cell]] = {name: [] for name in FEATURES}
        for name, count in self.counts.items():
            for cell in (next(targets) for _ in range(count)):
                content = FEATURES[name]
                if cells[cell] == EMPTY and not (content == HOTSPOT and makes_line(cells, cell)):
                    cells = placed(cells, cell, content)
                    landed[name].append(cell)
        rocks, hotspots, mouths = (tuple(grid.named(where)) for where in landed.values())
        return FeaturesPlaced(rocks=rocks, hotspots=hotspots, mouths=mouths)


def wormhole_spokes(grid: Grid, cells: bytes, cell: Cell) -> Spokes:
    """The rays from a cell, where one that enters a mouth goes on from beyond the other."""
    first, second = cells.find(MOUTH), cells.rfind(MOUTH)
    other = {first: second, second: first}

    def ray(direction: Direction) -> Ray:
        steps = grid.steps(direction)
        passed: list[Cell] = []
        here = steps[cell]
        while True:
            if here in other:
                here = steps[other[here]]
            if here is None or here == cell:
                return tuple(passed)
            passed.append(here)
            here = steps[here]

    return tuple((ray((down, right)), ray((-down, -right))) for down, right in grid.axes)
