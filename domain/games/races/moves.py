"""Steps and chains of jumps: finding them, reading them, and saying why one cannot be made."""

import re
from collections.abc import Sequence
from itertools import pairwise

from domain.boards import stones
from domain.boards.grids import Cell, Grid
from domain.boards.stones import EMPTY
from domain.refusals import Refused, illegal_move, unreadable_move

Move = tuple[Cell, ...]
"""The start and the end. A player may name the landings between them too."""

_POINT = re.compile(r"[a-w][0-9]{1,2}")
_ROUTE = re.compile(rf"{_POINT.pattern}(?:[-–—x:,>]?{_POINT.pattern})+")


def read_move(grid: Grid, text: str) -> Move:
    spelling = "".join(text.split()).lower()
    if not _ROUTE.fullmatch(spelling):
        example = f"{grid.names[grid.centre]}-{grid.names[grid.centre + 1]}"
        raise unreadable_move(text, f"Name where a piece starts and ends, as in {example}.")
    names = _POINT.findall(spelling)
    for name in names:
        if name not in grid.points:
            raise unreadable_move(text, f"There is no {name} on this board.")
    return tuple([grid.points[name] for name in names])


class MoveFinder:
    def __init__(self, grid: Grid) -> None:
        self._names, self._neighbours = grid.names, grid.neighbours()
        rays = zip(*map(grid.rays, grid.directions), strict=True)
        self._jumps = [[(ray[0], ray[1]) for ray in around if len(ray) > 1] for around in rays]
        """By cell: each neighbour with the cell beyond it."""

    def ends(self, cells: bytes, origin: Cell) -> list[Cell]:
        """Where the piece on a cell can go."""
        return self._jump_ends(cells, origin) + [
            cell for cell in self._neighbours[origin] if cells[cell] == EMPTY
        ]

    def check(self, cells: bytes, move: Move) -> None:
        """Refuse a move that the piece at its start cannot make."""
        names, origin, end = self._names, move[0], move[-1]
        if end == origin:
            raise illegal_move("no_movement", "A piece cannot end its turn where it began.")
        cells = stones.placed(cells, origin, EMPTY)
        for cell in move[1:]:
            if cells[cell] != EMPTY:
                raise illegal_move("point_occupied", f"{names[cell]} is not empty.")
        if len(move) > 2:
            self._check_chain(cells, move)
        elif end not in self._neighbours[origin] and end not in self._jump_ends(cells, origin):
            raise self._out_of_reach(cells, origin, end)

    def _jump_ends(self, cells: bytes, origin: Cell) -> list[Cell]:
        # A chain keeps to every second cell, so it never has the cell that it left to jump over.
        reached, jumps = [origin], self._jumps
        for cell in reached:
            for over, beyond in jumps[cell]:
                if cells[over] != EMPTY and cells[beyond] == EMPTY and beyond not in reached:
                    reached.append(beyond)
        return reached[1:]

    def _check_chain(self, cells: bytes, route: Sequence[Cell]) -> None:
        for start, end in pairwise(route):
            hop = f"{self._names[start]}-{self._names[end]}"
            if end in self._neighbours[start]:
                detail = f"{hop} is a step, and a turn is either one step or a chain of jumps."
                raise illegal_move("step_in_chain", detail)
            if not any(to == end and cells[over] != EMPTY for over, to in self._jumps[start]):
                raise illegal_move(
                    "not_a_jump", f"{hop} is not a jump over one neighbouring piece."
                )

    def _out_of_reach(self, cells: bytes, origin: Cell, end: Cell) -> Refused:
        names = self._names
        ends = ", ".join(names[cell] for cell in sorted(self.ends(cells, origin)))
        advice = f"It can go to: {ends}." if ends else "It has no move."
        detail = f"No step or chain of jumps takes the piece on {names[origin]} to {names[end]}."
        return illegal_move("cannot_reach", f"{detail} {advice}")
