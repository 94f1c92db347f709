"""What a checker finds, and the names that it gives to parts of a grid."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from domain.grids.grid import COLUMNS, Grid


class GridFault(TypedDict):
    """A rule that is already broken, however the rest is filled in."""

    reason: str
    detail: str
    places: list[int]


class Part(NamedTuple):
    kind: str
    name: str
    """To begin a sentence."""
    cells: Sequence[int]


def fault(reason: str, detail: str, places: Sequence[int]) -> GridFault:
    return {"reason": reason, "detail": detail, "places": list(places)}


def rows(grid: Grid) -> list[Part]:
    return [Part("row", f"Row {n + 1}", grid.row(n)) for n in range(grid.size)]


def columns(grid: Grid) -> list[Part]:
    return [Part("column", f"Column {COLUMNS[n]}", grid.column(n)) for n in range(grid.size)]


def regions(grid: Grid) -> Iterator[Part]:
    cells_of = defaultdict(list)
    for cell, region in enumerate(grid.clues.get("regions", ())):
        cells_of[region].append(cell)
    for cells in cells_of.values():
        yield Part("region", f"The region of {grid.cell_name(cells[0])}", cells)
