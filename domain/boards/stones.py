"""A board as `bytes`, one per cell: immutable, hashable, and quick to copy and search."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress
from typing import Final, TypeVar

from domain.boards.grids import Cell, Grid

T = TypeVar("T")

# A stone is its colour's number, so the other things count down from the top.
EMPTY: Final = 255
OFF_BOARD: Final = 254
ROCK: Final = 253
"""Nothing is played on it, and no line crosses it."""
HOTSPOT: Final = 252
"""Nothing is played on it, and it counts in a line of either colour."""
MOUTH: Final = 251
"""One end of a wormhole."""

FEATURES = {"rocks": ROCK, "hotspots": HOTSPOT, "mouths": MOUTH}

OWN, FREE, SHUT = b"X.O"
"""What a cell is to a colour that is making lines."""

_BYTE = [bytes([content]) for content in range(256)]


@cache
def empty_board(grid: Grid) -> bytes:
    return filled(_BYTE[OFF_BOARD] * grid.area, grid.cells, EMPTY)


def placed(cells: bytes, cell: Cell, content: int) -> bytes:
    return cells[:cell] + _BYTE[content] + cells[cell + 1 :]


def filled(cells: bytes, where: Iterable[Cell], content: int) -> bytes:
    changed = bytearray(cells)
    for cell in where:
        changed[cell] = content
    return bytes(changed)


def holding(cells: bytes, content: int) -> list[Cell]:
    """The cells that hold this, in reading order."""
    return picked(range(len(cells)), cells, content)


def picked(by_cell: Sequence[T], cells: bytes, content: int) -> list[T]:
    """The entries of a table, such as a grid's names, for the cells that hold this."""
    return list(compress(by_cell, cells.translate(_mask(content))))


def layers_of(cells: bytes, colours: Sequence[str]) -> dict[str, list[Cell]]:
    """The stones of each colour, and whatever features there are, by their names in a diagram."""
    stones = {name: holding(cells, colour) for colour, name in enumerate(colours)}
    return stones | {name: holding(cells, kind) for name, kind in FEATURES.items() if kind in cells}


def cells_of(grid: Grid, layers: Mapping[str, Sequence[Cell]], colours: Sequence[str]) -> bytes:
    """The reverse of `layers_of`."""
    cells = empty_board(grid)
    for name, content in ({name: n for n, name in enumerate(colours)} | FEATURES).items():
        cells = filled(cells, layers.get(name, ()), content)
    return cells


def recentred(cells: bytes, grid: Grid, onto: Grid) -> bytes:
    """The same stones about the centre of a board of another size."""
    moved = bytearray(empty_board(onto))
    for cell in grid.cells:
        if (target := grid.recentred(cell, onto)) is not None:
            moved[target] = cells[cell]
    return bytes(moved)


@cache
def seen_by(colour: int) -> bytes:
    """A table for `bytes.translate` that leaves only `OWN`, `FREE` and `SHUT`."""
    seen = {colour: OWN, HOTSPOT: OWN, EMPTY: FREE}
    return bytes(seen.get(content, SHUT) for content in range(256))


@cache
def _mask(content: int) -> bytes:
    return bytes(byte == content for byte in range(256))
