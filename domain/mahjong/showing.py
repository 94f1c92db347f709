"""What can be seen of a stack."""

from collections.abc import Collection, Mapping
from textwrap import fill
from typing import Any

from domain.mahjong.stack import Stack
from domain.mahjong.tiles import Tile

BURIED = "?"


def faces_showing(stack: Stack, buried: Collection[int] | None = None) -> list[Tile | None]:
    """By place. `buried` is the stack's, for a caller that already has it."""
    buried = stack.buried() if buried is None else buried
    return [BURIED if place in buried else tile for place, tile in enumerate(stack.tiles)]


def drawn_as_text(seen: Mapping[str, Any]) -> list[str]:
    """From a view's `places`, `tiles`, `free` and `left`."""
    tiles, places = seen["tiles"], seen["places"]
    rows = [
        [" "] * (2 * max(x for x, _, _ in places) + 4) for _ in range(max(p[1] for p in places) + 1)
    ]
    for place, (x, y, _) in enumerate(places):
        if tiles[place] not in (None, BURIED):
            rows[y][2 * x : 2 * x + 3] = tiles[place] + ("*" if place in seen["free"] else " ")
    lines = [line for row in rows if (line := "".join(row).rstrip())]
    free = sorted(seen["free"], key=lambda place: tiles[place][::-1])
    listed = " ".join(f"{tiles[place]}@{place}" for place in free)
    lines.append(fill(f"{seen['left']} left. Free (*), with their places: {listed or 'none'}", 78))
    return lines
