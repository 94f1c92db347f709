"""The rule of Picture Logic, restated over the cells alone."""

import re
from collections.abc import Iterator

from domain.grids.faults import GridFault, columns, fault, rows
from domain.grids.grid import Grid

SHADED = "#"


def faults(grid: Grid, cells: str) -> Iterator[GridFault]:
    """A line is judged once it has as many shaded cells as its runs add up to."""
    listed = grid.clues["rows"] + grid.clues["columns"]
    for line, wanted in zip(rows(grid) + columns(grid), listed, strict=True):
        runs = [len(run) for run in re.findall("#+", "".join(cells[cell] for cell in line.cells))]
        if runs != wanted and sum(runs) >= sum(wanted):
            detail = f"{line.name} must show {_spelt(wanted)}, and shows {_spelt(runs)}."
            yield fault("wrong_runs", detail, [c for c in line.cells if cells[c] == SHADED])


def _spelt(runs: list[int]) -> str:
    return " ".join(map(str, runs)) or "nothing"
