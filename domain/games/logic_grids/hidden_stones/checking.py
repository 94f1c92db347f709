"""The rules of Hidden Stones, restated over the cells alone."""

from collections.abc import Iterator

from domain.grids.faults import GridFault, columns, fault, regions, rows
from domain.grids.grid import Grid

STONE = "o"


def faults(grid: Grid, cells: str) -> Iterator[GridFault]:
    for part in (*rows(grid), *columns(grid), *regions(grid)):
        if len(stones := [cell for cell in part.cells if cells[cell] == STONE]) > 1:
            yield fault(f"crowded_{part.kind}", f"{part.name} has more than one stone.", stones)
    # Stones that touch along a side share a line, which has been said.
    for cell, symbol in enumerate(cells[: -grid.size]):
        for aside in (-1, 1):
            below = cell + grid.size + aside
            if 0 <= cell % grid.size + aside < grid.size and symbol == cells[below] == STONE:
                detail = f"The stones on {grid.cell_name(cell)} and {grid.cell_name(below)} touch."
                yield fault("stones_touch", detail, (cell, below))
