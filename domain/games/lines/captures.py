"""Capturing by flanking a short run of enemy stones."""

from collections.abc import Sequence

from domain.boards.colours import Colour
from domain.boards.grids import Cell
from domain.boards.runs import Spokes


def flanked(cells: bytes, spokes: Spokes, colour: Colour, lengths: Sequence[int]) -> list[Cell]:
    """The stones that one of this colour takes by landing where these spokes meet."""
    taken: list[Cell] = []
    for axis in spokes:
        for ray in axis:
            for enemies, cell in enumerate(ray):
                if cells[cell] != 1 - colour:
                    if cells[cell] == colour and enemies in lengths:
                        taken += ray[:enemies]
                    break
    return taken
