"""The dots, lines and boxes of a board, by name.

The dot `a1` is at the bottom left. The line `c3h` runs rightwards from `c3`, and `c3v` upwards. A
box is named after its bottom left dot.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from string import ascii_lowercase


@dataclass(frozen=True, slots=True)
class Lattice:
    size: int
    """In boxes a side."""
    sides: Mapping[str, tuple[str, ...]]
    """By box: its four lines."""
    beside: Mapping[str, tuple[str, ...]]
    """By line: its one or two boxes."""


def dot(column: int, row: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


@cache
def lattice_of(size: int) -> Lattice:
    sides = {
        dot(x, y): (f"{dot(x, y)}h", f"{dot(x, y)}v", f"{dot(x, y + 1)}h", f"{dot(x + 1, y)}v")
        for x, y in product(range(size), repeat=2)
    }
    lines = sorted({line for four in sides.values() for line in four})
    beside = {line: tuple(box for box in sides if line in sides[box]) for line in lines}
    return Lattice(size, sides, beside)
