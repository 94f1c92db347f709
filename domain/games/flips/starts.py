"""What stands on a flipping game's board before the first move."""

from domain.boards.bitboards import Bits, Pair, bits_of
from domain.boards.grids import HEX_DIRECTIONS, Grid

CORNERS = ("top left", "bottom right", "top right", "bottom left")
"""In the order in which they are given as odds."""


def rocks_on(grid: Grid) -> Bits:
    """A board with one middle cell has a rock there, so that neither colour starts with it."""
    return 1 << grid.centre if grid.columns % 2 else 0


def fixed_start(grid: Grid) -> Pair:
    """The colours alternate round the middle of the board."""
    if grid.layout.shape == "hexagon":
        ring = HEX_DIRECTIONS
    else:
        ring = ((-1, 0), (0, 0), (0, -1), (-1, -1))
    cells = [grid.centre + grid.at(*direction) for direction in ring]
    return bits_of(cells[0::2]), bits_of(cells[1::2])


def corner_odds(grid: Grid, corners: int) -> Bits:
    last = grid.area - 1
    return bits_of((0, last, grid.columns - 1, last - (grid.columns - 1))[:corners])
