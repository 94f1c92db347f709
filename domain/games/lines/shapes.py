"""Forbidden shapes: the overline, the double four and the double three.

All that one axis contributes can be read from the `line` cells on either side of the point. The
board is padded so that such a window is one slice, and each distinct window is read only once.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, repeat
from typing import Literal, NamedTuple

from domain.boards.colours import Colour
from domain.boards.grids import Cell, Grid
from domain.boards.stones import FREE, OWN, SHUT, seen_by
from domain.games.lines.codes import Code, Strictness

Shape = Literal["overline", "double-four", "double-three"]

MAX_NESTED_TESTS = 200
"""For one point. Threes can be arranged so that each depends on several more, which takes
exponential time to settle. Real positions need a few dozen tests at most; a point that needs more
than this is taken for the double three that it appears to be."""

_EDGE = ord("|")


class _TangledError(Exception):
    """The nested tests for one point have run out."""


class _Reading(NamedTuple):
    """What a stone in the middle of a window makes along it."""

    line: bool = False
    overline: bool = False
    fours: int = 0
    openers: tuple[int, ...] = ()
    """How far away are the cells on which one more stone would make an open four."""


_NOTHING = _Reading()


class Shapes:
    """Finds the points that one colour's code forbids."""

    def __init__(self, grid: Grid, colour: Colour, code: Code) -> None:
        self._code, self._columns = code, grid.columns
        self._seen_as = seen_by(colour)
        width = grid.columns + code.line
        self._gap = bytes([_EDGE]) * code.line
        self._margin = bytes([_EDGE]) * code.line * (width + 1)
        self._strides = [down * width + right for down, right in grid.axes]
        places = map(grid.place, range(grid.area))
        self._spots = [len(self._margin) + row * width + column for row, column in places]

    def forbidden(self, cells: bytes, among: Iterable[Cell]) -> Iterator[tuple[Cell, Shape | None]]:
        """Each of these empty cells in turn, with the shape that forbids it, if one does."""
        seen, columns = cells.translate(self._seen_as), self._columns
        rows = (seen[start : start + columns] for start in range(0, len(seen), columns))
        padded = self._margin + self._gap.join(rows) + self._margin
        for cell in among:
            try:
                made = self._made(padded, self._spots[cell], repeat(True, MAX_NESTED_TESTS))
            except _TangledError:
                made = "double-three"
            yield cell, None if made == "line" else made

    def _made(
        self, board: bytes, spot: int, tests: Iterator[bool]
    ) -> Shape | Literal["line"] | None:
        code, length = self._code, self._code.line
        overline, fours, threes = False, 0, []
        for stride in self._strides:
            window = board[spot - length * stride : spot + length * stride + 1 : stride]
            if window.count(OWN) < length - 3:
                continue
            reading = _read(window, code.strictness)
            if reading is _NOTHING:
                continue
            if reading.line:
                return "line"
            overline |= reading.overline
            fours += reading.fours
            if reading.openers:
                threes.append([spot + steps * stride for steps in reading.openers])
        if overline and code.no_overline:
            return "overline"
        if fours > 1 and code.no_double_four:
            return "double-four"
        if len(threes) > 1 and code.no_double_three:
            placed = board[:spot] + b"X" + board[spot + 1 :]
            real = (three for three in threes if self._is_real(placed, three, tests))
            return "double-three" if len(list(islice(real, 2))) == 2 else None
        return None

    def _is_real(self, board: bytes, openers: list[int], tests: Iterator[bool]) -> bool:
        """A three is real if a stone that opens it is neither forbidden nor a line itself."""
        for spot in openers:
            if not next(tests, False):
                raise _TangledError
            if self._made(board, spot, tests) is None:
                return True
        return False


@lru_cache(maxsize=1 << 15)
def _read(window: bytes, strictness: Strictness) -> _Reading:
    length = middle = len(window) // 2
    first, last = _spread(window, middle, middle)
    if last - first + 1 >= length:
        return _Reading(_is_line(window, first, last, strictness), last - first + 1 > length)
    fours, openers = 0, []
    for end, run in _grown(window, first, last):
        if _is_line(window, *run, strictness):
            fours += 1
        elif _is_open_four(window, *run, strictness):
            openers.append(end - middle)
    if last - first + 2 == length:
        fours = min(fours, 1)  # The two ends of a solid four are one four.
    return _Reading(fours=fours, openers=tuple(openers)) if fours or openers else _NOTHING


def _spread(window: bytes, first: int, last: int) -> tuple[int, int]:
    """The ends of the run that holds this stretch, once the stretch is filled."""
    return len(window[:first].rstrip(b"X")), len(window) - 1 - len(window[last + 1 :].lstrip(b"X"))


def _grown(window: bytes, first: int, last: int) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each empty cell at an end of a run, with the run that a stone there would give."""
    if window[first - 1] == FREE:
        yield first - 1, _spread(window, first - 1, last)
    if window[last + 1] == FREE:
        yield last + 1, _spread(window, first, last + 1)


def _is_line(window: bytes, first: int, last: int, strictness: Strictness) -> bool:
    spare = last - first + 1 - len(window) // 2
    if spare:
        return spare > 0 and strictness is Strictness.AT_LEAST
    is_shut = window[first - 1] == window[last + 1] == SHUT
    return not (is_shut and strictness is Strictness.EXACT_OPEN)


def _is_open_four(window: bytes, first: int, last: int, strictness: Strictness) -> bool:
    if last - first + 2 != len(window) // 2:
        return False
    return sum(_is_line(window, *run, strictness) for _, run in _grown(window, first, last)) == 2
