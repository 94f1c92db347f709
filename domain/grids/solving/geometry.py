"""Lines and neighbours in a square grid, whose cells are numbered in reading order."""

from collections.abc import Collection
from functools import cache

from domain.boards.grids import ORTHOGONAL
from domain.runs.cells import cells_of

Cells = tuple[int, ...]


@cache
def lines(size: int) -> tuple[Cells, ...]:
    """The rows, and then the columns."""
    rows = tuple(tuple(range(n * size, (n + 1) * size)) for n in range(size))
    return (*rows, *zip(*rows, strict=True))


@cache
def neighbours(size: int) -> tuple[Cells, ...]:
    """By cell, those that share a side with it, in reading order."""
    return cells_of(size).neighbours(sorted(ORTHOGONAL))


def reach(size: int, cells: Collection[int], start: int) -> set[int]:
    """Those of the cells that are joined to one of them, side to side."""
    beside, found, edge = neighbours(size), {start}, [start]
    while edge:
        for cell in beside[edge.pop()]:
            if cell in cells and cell not in found:
                found.add(cell)
                edge.append(cell)
    return found


def is_connected(size: int, cells: Collection[int]) -> bool:
    return len(reach(size, cells, min(cells))) == len(cells)


def in_reading_order(regions: list[int]) -> list[int]:
    """Renumbered by their first cells, so that a number says nothing of how a region was made."""
    numbers = {region: number for number, region in enumerate(dict.fromkeys(regions))}
    return [numbers[region] for region in regions]
