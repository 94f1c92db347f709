"""Places the stones, grows a region from each, and moves borders until no other answer is left."""

from itertools import count, pairwise

from domain.games.logic_grids.hidden_stones.solving import Reasoner, cells_in
from domain.grids.grid import CROSS, EMPTY, Grid, Level
from domain.grids.solving.deduction import Meter, OutOfTrialsError
from domain.grids.solving.geometry import in_reading_order, neighbours, reach
from domain.grids.solving.grading import nearest
from scoresheet.record.chance import Chance

_TRIES, _STEPS, _TRIALS = 400, 500_000, 60
_MOVES_A_CELL = 2
_SMALLEST_REGION = 2
"""A region of one cell would show its stone."""


def generate(size: int, level: Level, chance: Chance) -> Grid:
    meter = Meter()
    attempts = (_attempt(size, level, chance, meter) for _ in count())
    return nearest(level, attempts, meter, tries=_TRIES, steps=_STEPS)


def _attempt(size: int, level: Level, chance: Chance, meter: Meter) -> Grid | None:
    stones = _stones(size, chance)
    regions, answer = _grown(size, stones, chance), sum(1 << cell for cell in stones)
    for _ in range(_MOVES_A_CELL * size * size):
        reasoner = Reasoner(size, regions, meter)
        open_cells = reasoner.reason(reasoner.everywhere)
        try:
            other = next((a for a in reasoner.answers(open_cells, _TRIALS) if a != answer), None)
        except OutOfTrialsError:
            other = open_cells
        if open_cells == answer or (other is None and level == "hard"):
            cells = "".join("o" if cell in stones else CROSS for cell in range(size * size))
            grade: Level = "easy" if open_cells == answer else "hard"
            return Grid(
                size, EMPTY * len(cells), cells, {"regions": in_reading_order(regions)}, grade
            )
        spoilers = chance.shuffled(cells_in((other or open_cells) & ~answer))
        if not any(_give_away(size, regions, stones, cell, chance) for cell in spoilers):
            break
    return None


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
        region = first_round.pop() if first_round else turns[chance.below(len(turns))]
        edges[region] = edge = [cell for cell in edges[region] if cell not in regions]
        if edge:
            cell = edge[chance.below(len(edge))]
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
    theirs = others[chance.below(len(others))]
    for member in members - staying:
        regions[member] = theirs
    return True
