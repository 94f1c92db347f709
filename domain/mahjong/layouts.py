"""The shapes that tiles are stacked in. A place is an index into a layout."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

LayoutName = Literal["torii", "fuji", "castle", "turtle"]


class Spot(NamedTuple):
    """In half tiles, so a tile reaches to x + 2 and y + 2."""

    x: int
    y: int
    layer: int


Layout = tuple[Spot, ...]

# From the lowest layer up, each as `rows: columns`. `a..b` goes by whole tiles.
_PLANS: Mapping[LayoutName, tuple[str, ...]] = {
    "torii": (
        "0,6: 0..14; 2: 2..12; 4: 2,6,8,12; 8..14: 2,12; 16: 0..4,10..14",
        "0: 0..14; 3: 7; 6: 2..12; 10,14: 2,12",
        "0: 0,6,8,14; 3: 7",
    ),
    "fuji": (
        "0: 6..10; 2: 4..12; 4: 2..14; 6..12: 0..16",
        "2: 6..10; 4: 4..12; 6..10: 2..14",
        "4: 6..10; 6..8: 4..12",
        "6..8: 6..10",
        "7: 8",
    ),
    "castle": (
        "0: 0,2,8,10,16,18; 2..10: 0..18; 12: 2..16",
        "0: 0,18; 2..8: 2..16",
        "4..6: 4..14",
        "4..6: 6..12",
        "5: 8,10",
    ),
    "turtle": (
        "0,6,8,14: 2..24; 2,12: 6..20; 4,10: 4..22; 7: 0,26,28",
        "2..12: 8..18",
        "4..10: 10..16",
        "6..8: 12..14",
        "7: 13",
    ),
}


@cache
def layout_named(name: LayoutName) -> Layout:
    """By layer, and within one in reading order."""
    spots = (
        Spot(x, y, layer)
        for layer, plan in enumerate(_PLANS[name])
        for rows, columns in (part.split(":") for part in plan.split(";"))
        for y in _numbers(rows)
        for x in _numbers(columns)
    )
    return tuple(sorted(spots, key=lambda spot: spot[::-1]))


def _numbers(text: str) -> list[int]:
    spans = [span.split("..") for span in text.split(",")]
    return [n for span in spans for n in range(int(span[0]), int(span[-1]) + 1, 2)]
