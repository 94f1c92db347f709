"""Pieces that cover several cells, and may be turned and flipped.

A piece is its picture: rows from the top with `/` between them, a letter for each cell and `.` for
a gap. `bwb/.w.` is a T of black and white cells, and `xx/xx` a square of one colour. Once laid, it
is the points that it covers, each followed by its letter unless that is `x`: `h8b,i8w`.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property

from domain.boards.bitboards import Bits, bits_of
from domain.boards.grids import Cell, Grid
from domain.refusals import illegal_move, quoted, unreadable_move

Picture = str
PLAIN = "x"

_MOST_CELLS = 8
# A colour's letter is followed by no digit, which tells `h8 b` from `h8 b9`.
_CELL = re.compile(r"([a-z][0-9]{1,2})(?:[=:]?(black|white|b|w)(?![0-9]))?(?:[,;/+-](?=.))?")


@cache
def orientations(picture: Picture) -> tuple[Picture, ...]:
    """The different pictures that turning and flipping make of this one."""
    rows, found = picture.split("/"), []
    for _ in range(4):
        found += ["/".join(rows), "/".join(reversed(rows))]
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return tuple(dict.fromkeys(found))


def picture_of(grid: Grid, letters: Mapping[Cell, str]) -> Picture:
    rows, columns = zip(*map(grid.place, letters), strict=True)
    across = range(min(columns), max(columns) + 1)
    return "/".join(
        "".join([letters.get(grid.at(row, column), ".") for column in across])
        for row in range(min(rows), max(rows) + 1)
    )


class Stencil:
    """One orientation on one grid. It is laid at an anchor, the top left of its picture."""

    def __init__(self, grid: Grid, picture: Picture) -> None:
        self._grid, rows = grid, picture.split("/")
        self._letters = {
            grid.at(row, column): letter
            for row, letters in enumerate(rows)
            for column, letter in enumerate(letters)
            if letter != "."
        }
        one_row = (1 << grid.columns - len(rows[0]) + 1) - 1
        self._anchors = sum(one_row << grid.at(row, 0) for row in range(grid.rows - len(rows) + 1))

    def cells(self, letter: str = PLAIN) -> Bits:
        """Those with this letter, at anchor 0. Shift them by any other."""
        return bits_of(cell for cell in self._letters if self._letters[cell] == letter)

    def within(self, room: Bits) -> Bits:
        """The anchors at which it lies wholly in these cells."""
        anchors = self._anchors
        for offset in self._letters:
            anchors &= room >> offset
        return anchors

    def covering(self, cells: Bits) -> Bits:
        """The anchors at which it covers any of these cells, if it lies on the board at all."""
        anchors = 0
        for offset in self._letters:
            anchors |= cells >> offset
        return anchors

    @cached_property
    def names(self) -> Sequence[str]:
        """By anchor: its spelling. A crowd of moves is listed by picking from here."""
        grid = self._grid
        offsets = (grid.points[name] for name in grid.named(self._letters))
        parts = (
            [_spelt(name, self._letters[offset]) for name in grid.names[offset:]]
            for offset in offsets
        )
        return list(map(",".join, zip(*parts, strict=False)))


@cache
def stencils(grid: Grid, piece: Picture) -> tuple[Stencil, ...]:
    return tuple(Stencil(grid, picture) for picture in orientations(piece))


def write_cells(grid: Grid, letters: Mapping[Cell, str]) -> str:
    return ",".join([_spelt(name, letters[grid.points[name]]) for name in grid.named(letters)])


def _spelt(name: str, letter: str) -> str:
    return name if letter == PLAIN else name + letter


def read_cells(grid: Grid, text: str, advice: str) -> dict[Cell, str]:
    """The points that a move names in any order, with `b`, `w` or else `x` for each."""
    said, letters, read_to = "".join(text.split()).lower(), dict[Cell, str](), 0
    while read_to < len(said) or not letters:
        part = _CELL.match(said, read_to)
        if part is None or len(letters) == _MOST_CELLS:
            raise unreadable_move(text, advice)
        name, colour = part.groups(PLAIN)
        if name not in grid.points:
            span = f"a1 to {grid.letters[-1]}{grid.rows}"
            raise unreadable_move(text, f"{quoted(name)} is off the board, which is {span}.")
        if grid.points[name] in letters:
            raise illegal_move("wrong_shape", f"{name} is named twice. {advice}")
        letters[grid.points[name]], read_to = colour[0], part.end()
    return letters
