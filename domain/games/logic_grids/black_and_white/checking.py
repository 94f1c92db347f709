"""The rules of Black and White, restated over the cells alone."""

import re
from collections.abc import Iterator

from domain.grids.faults import GridFault, Part, columns, fault, rows
from domain.grids.grid import EMPTY, Grid

_COLOURS = {"b": "black", "w": "white"}


def faults(grid: Grid, cells: str) -> Iterator[GridFault]:
    for lines in (rows(grid), columns(grid)):
        finished: dict[str, Part] = {}
        for line in lines:
            stones = "".join(cells[cell] for cell in line.cells)
            for run in re.finditer("bbb+|www+", stones):
                detail = f"{line.name} has three {_COLOURS[run[0][0]]} stones side by side."
                yield fault("three_alike", detail, line.cells[run.start() : run.end()])
            for symbol, colour in _COLOURS.items():
                if 2 * stones.count(symbol) > grid.size:
                    alike = [cell for cell in line.cells if cells[cell] == symbol]
                    yield fault("unbalanced", f"{line.name} is more than half {colour}.", alike)
            if EMPTY not in stones and (twin := finished.setdefault(stones, line)) is not line:
                detail = f"{line.name} is the same as {twin.name.lower()}."
                yield fault("lines_alike", detail, [*twin.cells, *line.cells])
