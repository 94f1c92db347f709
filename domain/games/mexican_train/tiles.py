"""Dominoes. A tile is its two ends, the higher first, as in `12-5`."""

from functools import cache

from domain.tables.events import Pile

Tile = str


def tile_of(one: int, other: int) -> Tile:
    return f"{max(one, other)}-{min(one, other)}"


def whole_set(highest: int) -> Pile:
    """From the double blank up, which is their order before a shuffle."""
    return tuple(tile_of(high, low) for high in range(highest + 1) for low in range(high + 1))


@cache
def ends(tile: Tile) -> tuple[int, int]:
    high, low = tile.split("-")
    return int(high), int(low)


def pips(tile: Tile) -> int:
    return sum(ends(tile))


def is_double(tile: Tile) -> bool:
    high, low = ends(tile)
    return high == low


def far_end(tile: Tile, near: int) -> int:
    return pips(tile) - near
