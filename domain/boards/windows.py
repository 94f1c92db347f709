"""Lines on a bitboard, for games in which one move can make a line of either colour."""

from collections.abc import Iterable, Sequence
from functools import cache

from domain.boards.bitboards import Bits, Pair, bits_of, cells_in
from domain.boards.colours import BLACK, BOARD_FULL, WHITE, Verdict
from domain.boards.grids import Grid


@cache
def windows(grid: Grid, length: int) -> tuple[Bits, ...]:
    """Every straight stretch of this many cells."""
    runs = ((cell, *grid.rays(axis)[cell]) for axis in grid.axes for cell in grid.cells)
    return tuple(bits_of(run[:length]) for run in runs if len(run) >= length)


@cache
def windows_through(grid: Grid, length: int) -> Sequence[Sequence[Bits]]:
    """By cell."""
    through: list[list[Bits]] = [[] for _ in range(grid.area)]
    for window in windows(grid, length):
        for cell in cells_in(window):
            through[cell].append(window)
    return through


def in_lines(stones: Bits, among: Iterable[Bits]) -> Bits:
    """The stones that fill any of these windows."""
    found = 0
    for window in among:
        if stones & window == window:
            found |= window
    return found


def line_verdict(stones: Pair, among: Sequence[Bits], empty: Bits) -> Verdict | None:
    """A line wins for its colour, whoever made it. Lines for both draw, as does a full board."""
    black, white = in_lines(stones[BLACK], among), in_lines(stones[WHITE], among)
    if not (black or white):
        return None if empty else BOARD_FULL
    cells = tuple(cells_in(black | white))
    if black and white:
        return Verdict((), "both-lines", cells=cells)
    return Verdict((BLACK if black else WHITE,), "line", cells=cells)
