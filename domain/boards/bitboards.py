"""Sets of cells as integers, in which bit n is cell n. One shift moves a whole set by a step."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import TypeVar

from domain.boards.colours import BLACK, Colour
from domain.boards.diagrams import Diagram
from domain.boards.grids import Cell, Direction, Grid
from domain.refusals import bad_start

T = TypeVar("T")

Bits = int
Pair = tuple[Bits, Bits]
"""Black's cells and white's."""

_FLAGS = bytes.maketrans(b"01", b"\0\1")
_SPARSE = 4
"""With fewer than one cell in this many, picking bits off is quicker than reading them all."""


def bits_of(cells: Iterable[Cell]) -> Bits:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


def cells_in(bits: Bits) -> list[Cell]:
    """In reading order."""
    if bits.bit_count() * _SPARSE > bits.bit_length():
        return selected(range(bits.bit_length()), bits)
    cells = []
    while bits:
        cells.append(last := bits.bit_length() - 1)
        bits ^= 1 << last
    return cells[::-1]


def selected(by_cell: Sequence[T], bits: Bits) -> list[T]:
    """The entries of a table, such as a grid's names, for these cells."""
    return list(compress(by_cell, f"{bits:b}".encode().translate(_FLAGS)[::-1]))


def first_in(bits: Bits) -> Cell:
    return (bits & -bits).bit_length() - 1


def paired(colour: Colour, own: Bits, theirs: Bits) -> Pair:
    return (own, theirs) if colour == BLACK else (theirs, own)


class Adjacency:
    """Which cells touch, on a grid that does not wrap. Each axis must point to later cells."""

    def __init__(self, grid: Grid, axes: Iterable[Direction]) -> None:
        self.shifts = tuple((grid.at(*axis), _with_a_next(grid, axis)) for axis in axes)
        """For each axis: the shift that makes one step, and the cells that can make it."""

    def around(self, bits: Bits) -> Bits:
        """The cells that touch any of these."""
        touched = 0
        for shift, can_step in self.shifts:
            touched |= (bits & can_step) << shift | bits >> shift & can_step
        return touched

    def joined(self, seeds: Bits, within: Bits) -> Bits:
        """The seeds, and all of `within` that a path through it leads to from them."""
        reached = fringe = seeds
        while fringe:
            fringe = self.around(fringe) & within & ~reached
            reached |= fringe
        return reached

    def groups(self, bits: Bits) -> list[Bits]:
        """The connected parts of a set."""
        groups = []
        while bits:
            groups.append(self.joined(bits & -bits, bits))
            bits ^= groups[-1]
        return groups


def _with_a_next(grid: Grid, direction: Direction) -> Bits:
    steps = grid.steps(direction)
    return bits_of(cell for cell in grid.cells if steps[cell] is not None)


# Diagrams


def layers_of(
    stones: Sequence[Bits], colours: Sequence[str], rocks: Bits = 0
) -> Mapping[str, Sequence[Cell]]:
    layers = {name: cells_in(bits) for name, bits in zip(colours, stones, strict=True)}
    return layers | {"rocks": cells_in(rocks)} if rocks else layers


def pair_in(diagram: Diagram, grid: Grid, rocks: Bits = 0) -> Pair:
    """The stones in a diagram of a board whose rocks are fixed, so that it may leave them out."""
    black, white = bits_of(diagram.layers["black"]), bits_of(diagram.layers["white"])
    if wrong := (black | white) & rocks | bits_of(diagram.layers.get("rocks", ())) & ~rocks:
        fixed = ", ".join(grid.named(cells_in(rocks)))
        raise bad_start(f"{grid.names[first_in(wrong)]} is wrong: the rocks are always {fixed}.")
    return black, white
