"""What is printed on a puzzle beside its given cells. A cell is its number in reading order."""

from typing_extensions import TypedDict


class Cage(TypedDict):
    cells: list[int]
    sum: int


class GridSign(TypedDict):
    """Between two neighbours."""

    greater: int
    less: int


class TowersSeen(TypedDict):
    """From each edge, left to right or top to bottom. 0 is no clue."""

    top: list[int]
    bottom: list[int]
    left: list[int]
    right: list[int]


class Island(TypedDict):
    cell: int
    bridges: int


class GridClues(TypedDict, total=False):
    """A puzzle has those of its kind. A cell is its number in reading order, from 0."""

    regions: list[int]
    """For each cell, the box or region that it is in."""
    diagonals: bool
    """Whether both long diagonals hold each number once."""
    cages: list[Cage]
    signs: list[GridSign]
    towers: TowersSeen
    rows: list[list[int]]
    """The runs of shaded cells in each row, in order."""
    columns: list[list[int]]
    islands: list[Island]
    connections: list[list[int]]
    """The cells of each two islands that face each other. These are the places to be filled."""
