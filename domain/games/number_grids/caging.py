"""Makes a killer sudoku: from a cage for each cell, by merging neighbours, the small ones first."""

from collections.abc import Iterator
from itertools import count

from domain.games.number_grids.making import fill, written
from domain.games.number_grids.regions import boxes
from domain.games.number_grids.solving import solver_for
from domain.grids.clues import GridClues
from domain.grids.grid import LEVELS, Grid, Level
from domain.grids.solving.deduction import Meter
from domain.grids.solving.geometry import Cells, neighbours
from domain.grids.solving.grading import depth_of, nearest
from scoresheet.record.chance import Chance

LARGEST_CAGE = {"easy": 3, "medium": 4, "hard": 5}
CAGES = {6: (17, 14, 12), 9: (38, 31, 27)}
"""How many are aimed at, by level."""

_TRIES, _STEPS, _TRIALS = 10, 500_000, 16
_BREAKS = 6


def generate(size: int, level: Level, chance: Chance) -> Grid:
    meter = Meter()
    answers = (fill(size, {"regions": boxes(size)}, chance, meter) for _ in count())
    attempts = (_caged(size, level, answer, chance, meter) for answer in answers if answer)
    return nearest(level, attempts, meter, tries=_TRIES, steps=_STEPS)


def _caged(size: int, level: Level, answer: list[int], chance: Chance, meter: Meter) -> Grid:
    def printed(cages: list[Cells]) -> tuple[GridClues, list[int]]:
        masks = [(1 << size) - 1] * len(answer)
        clues: GridClues = {"regions": boxes(size), "cages": []}
        for cage in cages:
            total = sum(answer[cell].bit_length() for cell in cage)
            clues["cages"].append({"cells": [*cage], "sum": total})
            if len(cage) == 1:
                masks[cage[0]] = answer[cage[0]]
        return clues, masks

    def depth_with(cages: list[Cells], trials: int) -> int | None:
        clues, masks = printed(cages)
        return depth_of(solver_for(size, clues, meter), masks, answer, "hard", trials)

    cages: list[Cells] = [(cell,) for cell in range(len(answer))]
    ambiguous: set[tuple[Cells, Cells]] = set()
    depth, breaks = 0, _BREAKS
    while len(cages) > CAGES[size][LEVELS.index(level)]:
        pairs = [p for p in _mergers(size, level, cages, answer) if p not in ambiguous]
        if not pairs and not breaks:
            break
        if not pairs:
            # The cells of a small cage may each fit a neighbour, where the whole of it fits none.
            broken = min(chance.shuffled(cage for cage in cages if len(cage) > 1), key=len)
            cages = sorted([*(c for c in cages if c != broken), *((cell,) for cell in broken)])
            depth, breaks = depth_with(cages, _TRIALS**2) or 0, breaks - 1
            continue
        smallest = min(len(one) for one, _ in pairs)
        pairs = [pair for pair in pairs if len(pair[0]) == smallest]
        one, other = chance.choice(pairs)
        merged = sorted([tuple(sorted(one + other)), *(c for c in cages if c not in (one, other))])
        found = depth_with(merged, _TRIALS)
        if found is None:
            ambiguous |= {(one, other), (other, one)}
        else:
            cages, depth = merged, found
    clues, masks = printed(cages)
    reached = sum(len(cages) <= aim for aim in CAGES[size][1:])
    return Grid(size, written(masks), written(answer), clues, LEVELS[reached], depth)


def _mergers(
    size: int, level: Level, cages: list[Cells], answer: list[int]
) -> Iterator[tuple[Cells, Cells]]:
    """Each two that touch, and would make a cage that is small enough and repeats no number."""
    cage_of = {cell: cage for cage in cages for cell in cage}
    numbers = {cage: sum(answer[cell] for cell in cage) for cage in cages}
    for cage in cages:
        for other in dict.fromkeys(cage_of[n] for cell in cage for n in neighbours(size)[cell]):
            if len(cage) + len(other) <= LARGEST_CAGE[level] and not numbers[cage] & numbers[other]:
                yield cage, other
