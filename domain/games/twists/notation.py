"""A stone and its twist, as in `c3/0cw` or `e2/3ccw`. A stone that wins at once is just `c3`."""

import re

from domain.boards.grids import Cell, Grid
from domain.games.twists.quadrants import Twist
from domain.refusals import unreadable_move

Turn = tuple[Cell, Twist | None]

_QUADRANTS = {
    name: quadrant
    for quadrant, names in enumerate(
        ("0 tl nw topleft", "1 tr ne topright", "2 bl sw bottomleft", "3 br se bottomright")
    )
    for name in names.split()
}
_CLOCKWISE = dict.fromkeys(("cw", "r", "right", "clockwise"), True) | dict.fromkeys(
    ("ccw", "acw", "l", "left", "anticlockwise", "counterclockwise"), False
)
_TWISTS = {
    quadrant_name + way_name: Twist(quadrant, clockwise)
    for quadrant_name, quadrant in _QUADRANTS.items()
    for way_name, clockwise in _CLOCKWISE.items()
}
_SEPARATORS = re.compile(r"[\s/,:-]+")

HOW_TO_TWIST = (
    "The quadrants are 0 top left, 1 top right, 2 bottom left and 3 bottom right, and each turns "
    "cw or ccw."
)


def read_turn(grid: Grid, text: str) -> Turn:
    said = _SEPARATORS.sub("", text).lower()
    # No board that twists has ten rows, so a point is two characters.
    cell, twist = grid.points.get(said[:2]), _TWISTS.get(said[2:])
    if cell is None or (twist is None and said[2:]):
        span = f"a1 to {grid.letters[-1]}{grid.rows}"
        advice = f"Name a point from {span} and a twist, as in b2/0cw. {HOW_TO_TWIST}"
        raise unreadable_move(text, advice)
    return cell, twist


def write_turn(grid: Grid, turn: Turn) -> str:
    cell, twist = turn
    if twist is None:
        return grid.names[cell]
    return f"{grid.names[cell]}/{twist.quadrant}{'cw' if twist.clockwise else 'ccw'}"
