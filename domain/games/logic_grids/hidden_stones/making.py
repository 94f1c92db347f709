"""Places the stones, grows a region from each, and moves borders until no other answer is left."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, pairwise

from domain.games.logic_grids.hidden_stones.solving import Reasoner, cells_in
from domain.grids.grid import CROSS, EMPTY, Grid, Level
from domain.grids.solving.deduction import Meter, OutOfTrialsError
from domain.grids.solving.geometry import in_reading_order, neighbours, reach
from domain.grids.solving.grading import nearest
from scoresheet.record.chance import Chance

_TRIES, _STEPS, _TRIALS = 2000, 250_000, 30
_MOVES_A_CELL = 2
_SMALLEST_REGION = 2
"""A region of one cell would show its stone."""


def generate(size: int, level: Level, chance: Chance) -> Grid:
    meter = Meter()
    attempts = (grid for _ in count() for grid in _redrawn(size, level, chance, meter))
    return nearest(level, attempts, meter, tries=_TRIES, steps=_STEPS)


def _redrawn(size: int, level: Level, chance: Chance, meter: Meter) -> Iterator[Grid | None]:
    """For one set of stones, each drawing of the borders in turn; None where it is no puzzle."""
    stones = _stones(size, chance)
    regions, answer = _grown(size, stones, chance), sum(1 << cell for cell in stones)
    for _ in range(_MOVES_A_CELL * size * size):
        reasoner = Reasoner(size, regions, meter)
        doubtful = open_cells = reasoner.reason(reasoner.everywhere)
        with suppress(OutOfTrialsError):
            doubtful = next((a for a in reasoner.answers(open_cells, _TRIALS) if a != answer), 0)
        if open_cells == answer:
            yield _grid(size, stones, regions, "easy")
        else:
            yield None if doubtful or level == "easy" else _grid(size, stones, regions, "hard")
        # Moving a cell spoils any other answer with a stone there. If it is too easy, any may move.
        spoilers = (doubtful or open_cells) & ~answer or reasoner.everywhere & ~answer
        moved = (
            _give_away(size, regions, stones, cell, chance)
            for cell in chance.shuffled(cells_in(spoilers))
        )
        if not any(moved):
            return


def _grid(size: int, stones: list[int], regions: list[int], grade: Level) -> Grid:
    answer = "".join("o" if cell in stones else CROSS for cell in range(size * size))
    return Grid(size, EMPTY * len(answer), answer, {"regions": in_reading_order(regions)}, grade)


def _stones(size: int, chance: Chance) -> list[int]:
    while True:
        columns = chance.shuffled(range(size))
        if all(abs(above - below) > 1 for above, below in pairwise(columns)):
            return [row * size + column for row, column in enumerate(columns)]


def _grown(size: int, stones: list[int], chance: Chance) -> list[int]:
    """Region n is that of stone n. They grow at unlike rates, since small ones give a way in."""
    beside, regions = neighbours(size), {cell: n for n, cell in enumerate(stones)}
    edges = [list(beside[cell]) for cell in stones]
    turns = [n for n in range(size) for _ in range((1 + chance.below(3)) ** 2)]
    first_round = list(range(size)) * (_SMALLEST_REGION - 1)
    while len(regions) < size * size:
        region = first_round.pop() if first_round else chance.choice(turns)
        edges[region] = edge = [cell for cell in edges[region] if cell not in regions]
        if edge:
            cell = chance.choice(edge)
            regions[cell] = region
            edge += beside[cell]
    return [regions[cell] for cell in range(size * size)]


def _give_away(size: int, regions: list[int], stones: list[int], cell: int, chance: Chance) -> bool:
    """Move a cell to a neighbouring region, with any that it alone joined to their stone."""
    ours = regions[cell]
    others = sorted({regions[near] for near in neighbours(size)[cell]} - {ours})
    if not others:
        return False
    members = {member for member, region in enumerate(regions) if region == ours}
    staying = reach(size, members - {cell}, stones[ours])
    if len(staying) < _SMALLEST_REGION:
        return False
    theirs = chance.choice(others)
    for member in members - staying:
        regions[member] = theirs
    return True
