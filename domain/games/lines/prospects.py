"""Where a stone could make a threat, going by the pattern of stones alone.

A lane is a whole row, column or diagonal, followed round any join and through any wormhole. A move
changes only the few lanes through it, so each distinct lane is read once and then remembered.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from domain.boards.colours import Colour
from domain.boards.grids import Cell
from domain.boards.stones import EMPTY, FREE, MOUTH, SHUT, holding, seen_by
from domain.games.lines.board import LineBoard


class Prospect(NamedTuple):
    """The most that a stone could make along one axis. The rules may allow it less."""

    axis: int
    wins: bool
    """It fills a line, or captures."""
    fours: int
    """How many lines it leaves one stone short."""
    three: bool


class _Lane(NamedTuple):
    axis: int
    cells: tuple[Cell, ...]
    contents: Callable[[Sequence[int]], tuple[int, ...]]
    """Round a loop a line may start on any cell, so there the first few come again at the end."""


def prospects(board: LineBoard[Cell], cells: bytes, colour: Colour) -> dict[Cell, list[Prospect]]:
    """By empty cell, for those that have any."""
    code, seen = board.codes[colour], cells.translate(seen_by(colour))
    found: dict[Cell, list[Prospect]] = {}
    for axis, lane, contents in lanes_of(board, tuple(holding(cells, MOUTH))):
        for place, prospect in _read(contents(seen), len(lane), axis, code.line, code.captures):
            found.setdefault(lane[place], []).append(prospect)
            if prospect.wins:
                # Where stones need support, one beside a winning cell can bring it into play.
                for beside_axis, rays in enumerate(board.spokes(cells, lane[place])[:2]):
                    for cell in (ray[0] for ray in rays if ray and cells[ray[0]] == EMPTY):
                        found.setdefault(cell, []).append(Prospect(beside_axis, False, 1, False))
    return found


@lru_cache(maxsize=256)
def lanes_of(board: LineBoard[Cell], mouths: tuple[Cell, ...]) -> list[_Lane]:
    cells = bytes(MOUTH if cell in mouths else EMPTY for cell in range(board.grid.area))
    reach, lanes = max(code.line for code in board.codes) - 1, []
    for axis in range(len(board.grid.axes)):
        covered = set(mouths)
        for cell in (cell for cell in board.grid.cells if cell not in covered):
            ahead, behind = board.spokes(cells, cell)[axis]
            loops = ahead and behind and ahead[-1] == behind[0]
            lane = (cell, *ahead) if loops else (*behind[::-1], cell, *ahead)
            covered.update(lane)
            if len(lane) > 1:
                lanes.append(_Lane(axis, lane, itemgetter(*lane, *lane[: reach if loops else 0])))
    return lanes


@lru_cache(maxsize=1 << 14)
def _read(
    contents: tuple[int, ...], cells: int, axis: int, line: int, captures: tuple[int, ...]
) -> list[tuple[int, Prospect]]:
    lane = bytes(contents)
    # By how many stones a stretch is short of a line: how many such stretches each gap lies in.
    short = {missing: Counter[int]() for missing in (1, 2, 3)}
    for start in range(len(lane) - line + 1):
        stretch = lane[start : start + line]
        if SHUT not in stretch and (missing := stretch.count(FREE)) in short:
            short[missing].update((start + n) % cells for n in range(line) if stretch[n] == FREE)
    wins = {*short[1], *(place % cells for place in _flanking(lane, captures))}
    # A three leads to two fours, so it lies in two stretches.
    threes = {place for place, stretches in short[3].items() if stretches > 1}
    return [
        (place, Prospect(axis, place in wins, short[2][place], place in threes))
        for place in {*wins, *short[2], *threes}
    ]


def _flanking(lane: bytes, captures: Sequence[int]) -> Iterator[int]:
    for length in captures:
        flanked = b"O" * length
        for start in range(len(lane)):
            if lane.startswith(b"." + flanked + b"X", start):
                yield start
            elif lane.startswith(b"X" + flanked + b".", start):
                yield start + length + 1
