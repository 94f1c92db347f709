"""Grows an answer island by island, and keeps it if it is the only one and of the level asked."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import count, pairwise

from domain.games.logic_grids.bridges.solving import ANY, Connection, solvers_for, water_under
from domain.grids.clues import GridClues
from domain.grids.grid import EMPTY, Grid, Level
from domain.grids.solving.deduction import Meter, tightest
from domain.grids.solving.geometry import Cells, lines, neighbours
from domain.grids.solving.grading import depth_of, nearest
from scoresheet.record.chance import Chance

_TRIES, _STEPS, _TRIALS = 3000, 160_000, 30
_CELLS_AN_ISLAND = 5
_DOUBLE_PERCENT, _LOOP_PERCENT = 45, 25
_THROWS_AN_ISLAND = 12


def generate(size: int, level: Level, chance: Chance) -> Grid:
    meter = Meter()
    attempts = (_attempt(size, chance, meter) for _ in count())
    return nearest(level, attempts, meter, tries=_TRIES, steps=_STEPS)


def connections_between(size: int, islands: Collection[int]) -> list[Connection]:
    in_line = ([cell for cell in line if cell in islands] for line in lines(size))
    return sorted(pair for some in in_line for pair in pairwise(some))


def _attempt(size: int, chance: Chance, meter: Meter) -> Grid | None:
    if not (joined := _grown(size, chance)):
        return None
    connections = connections_between(size, {island for pair in joined for island in pair})
    spanned = {cell for pair in joined for cell in water_under(size, pair)}
    for pair in connections:
        if spanned.isdisjoint(water := water_under(size, pair)) and _odds(chance, _LOOP_PERCENT):
            joined.add(pair)
            spanned.update(water)
    built = [1 + _odds(chance, _DOUBLE_PERCENT) if pair in joined else 0 for pair in connections]
    numbers = Counter[int]()
    for pair, bridges in zip(connections, built, strict=True):
        for island in pair:
            numbers[island] += bridges
    if (grade := _grade(size, numbers, connections, built, meter)) is None:
        return None
    clues: GridClues = {
        "islands": [{"cell": cell, "bridges": numbers[cell]} for cell in sorted(numbers)],
        "connections": [[*pair] for pair in connections],
    }
    answer = "".join(str(bridges or EMPTY) for bridges in built)
    return Grid(size, EMPTY * len(answer), answer, clues, grade)


def _grown(size: int, chance: Chance) -> set[Connection] | None:
    """A tree of islands, none beside another. None if it ran out of room."""
    wanted, beside = (size * size + 2) // _CELLS_AN_ISLAND, neighbours(size)
    islands = [chance.below(size * size)]
    taken, shore = set(islands), set(beside[islands[0]])
    joined: set[Connection] = set()
    for _ in range(_THROWS_AN_ISLAND * wanted):
        start, direction = divmod(chance.below(4 * len(islands)), 4)
        sites = []
        for cell in _outlooks(size, islands[start])[direction]:
            if cell in taken:
                break
            if cell not in shore:
                sites.append(cell)
        if not sites:
            continue
        # The nearer of two, since long bridges soon leave no room for so many islands.
        island = sites[min(divmod(chance.below(len(sites) ** 2), len(sites)))]
        pair = min(island, islands[start]), max(island, islands[start])
        joined.add(pair)
        islands.append(island)
        taken.update(pair, water_under(size, pair))
        shore.update(beside[island])
        if len(islands) == wanted:
            return joined
    return None


@cache
def _outlooks(size: int, cell: int) -> tuple[Cells, ...]:
    """The cells to its east, south, west and north, each from the nearest."""
    y, x = divmod(cell, size)
    row, column = lines(size)[y], lines(size)[size + x]
    return row[x + 1 :], column[y + 1 :], row[:x][::-1], column[:y][::-1]


def _grade(
    size: int, numbers: Counter[int], connections: list[Connection], built: list[int], meter: Meter
) -> Level | None:
    """None unless the answer is the only one."""
    counting, joining = solvers_for(size, numbers, connections, meter)
    counted = counting.deduce([ANY] * len(connections))
    assert counted, "counting has ruled out its own answer"
    if tightest(counted) is None:
        return "easy"
    depth = depth_of(joining, counted, [1 << bridges for bridges in built], "hard", _TRIALS)
    return None if depth is None else "hard" if depth else "medium"


def _odds(chance: Chance, percent: int) -> bool:
    return chance.below(100) < percent
