"""The rules of Number Link, as one walk along each line. It shares nothing with the maker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from domain.refusals import illegal_move
from domain.runs.cells import cells_of

Line = tuple[int, ...]
"""From one of a pair's ends. It is empty until a step has been drawn."""
Place = tuple[int, bool]
"""Room for one line: a cell, and whether it is the way down a bridge."""


@dataclass(frozen=True, slots=True)
class Layout:
    size: int
    ends: Sequence[Sequence[int]]
    """By pair."""
    bridges: Sequence[int] = ()
    blocked: Sequence[int] = ()
    walls: Sequence[Sequence[int]] = ()
    """Each is two cells, the lower first."""
    waypoints: Sequence[Sequence[int]] = ()
    """Each is a cell and its pair."""
    wrap: bool = False
    hexagon: bool = False
    """Every second row, from the second, lies half a cell to the right."""

    def name(self, cell: int) -> str:
        return cells_of(self.size).names[cell]

    def are_neighbours(self, one: int, other: int) -> bool:
        (y, x), (other_y, other_x) = divmod(one, self.size), divmod(other, self.size)
        across, down = abs(x - other_x), abs(y - other_y)
        if self.hexagon:
            halves = abs(2 * x + y % 2 - 2 * other_x - other_y % 2)
            return (halves, down) in ((2, 0), (1, 1))
        if self.wrap:
            across, down = min(across, self.size - across), min(down, self.size - down)
        return across + down == 1

    def places(self, line: Line) -> Iterator[Place]:
        for before, cell in zip(line[:1] + line, line, strict=False):
            yield cell, cell in self.bridges and abs(cell - before) > 1

    def is_joined(self, pair: int, line: Line) -> bool:
        return bool(line) and {line[0], line[-1]} == set(self.ends[pair])


def check_line(layout: Layout, pair: int, line: Line) -> None:
    """Refuses a line, whole or begun, that could not be drawn even on an empty board."""
    name, seen = layout.name, {line[0]}
    owners = {cell: owner for owner, ends in enumerate(layout.ends) for cell in ends}
    owners |= {marked[0]: marked[1] for marked in layout.waypoints}
    for step, (cell, onto) in enumerate(pairwise(line)):
        if step and cell in layout.ends[pair]:
            raise illegal_move("past_the_end", f"The line is whole at {name(cell)}.")
        if not layout.are_neighbours(cell, onto):
            raise illegal_move("not_adjacent", f"{name(onto)} is not next to {name(cell)}.")
        if onto in layout.blocked:
            raise illegal_move("blocked", f"{name(onto)} is blocked.")
        if sorted((cell, onto)) in layout.walls:
            raise illegal_move("wall", f"There is a wall between {name(cell)} and {name(onto)}.")
        if onto in seen:
            raise illegal_move("crosses_itself", f"The line has been through {name(onto)} already.")
        if cell in layout.bridges and onto - cell != cell - line[step - 1]:
            raise illegal_move("turn_on_bridge", f"A line goes straight over {name(cell)}.")
        if owners.get(onto, pair) != pair:
            raise illegal_move("other_pair", f"{name(onto)} belongs to pair {owners[onto] + 1}.")
        seen.add(onto)


def fault(layout: Layout, lines: Sequence[Line]) -> tuple[str, str] | None:
    """Of lines that have each passed `check_line`: the first rule that they break together.

    A waypoint needs no rule here. It has to be filled, and no other pair's line may enter it.
    """
    filled: set[Place] = set()
    for pair, line in enumerate(lines):
        if not layout.is_joined(pair, line):
            return "unjoined", f"Pair {pair + 1} is not joined."
        for place in layout.places(line):
            if place in filled:
                return "shared", f"Two lines share {layout.name(place[0])}."
            filled.add(place)
    for cell in range(layout.size**2):
        needs = {(cell, False), (cell, cell in layout.bridges)}
        if cell not in layout.blocked and not needs <= filled:
            return "unfilled", f"{layout.name(cell)} is not filled."
    return None
