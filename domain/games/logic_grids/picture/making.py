"""Draws pictures until deduction at the level finishes one, which proves that it has one answer."""

from collections.abc import Iterator
from itertools import groupby

from domain.games.logic_grids.picture.scenes import picture
from domain.games.logic_grids.picture.solving import EITHER, Runs, by_contradiction, solver_for
from domain.grids.clues import GridClues
from domain.grids.grid import CROSS, EMPTY, Grid, Level
from domain.grids.solving.deduction import Meter
from domain.grids.solving.geometry import lines, neighbours
from domain.grids.solving.grading import nearest
from scoresheet.record.chance import Chance

_TRIES, _STEPS, _TRIALS = 600, 450_000, 150
_THINNEST, _THICKEST = 20, 75
"""Hundredths of the cells."""


def generate(size: int, level: Level, chance: Chance) -> Grid:
    meter = Meter()
    return nearest(level, _attempts(size, level, chance, meter), meter, tries=_TRIES, steps=_STEPS)


def _attempts(size: int, level: Level, chance: Chance, meter: Meter) -> Iterator[Grid | None]:
    while True:
        shaded = picture(size, chance, sparse=level != "easy")
        if not _THINNEST <= 100 * sum(shaded) // len(shaded) < _THICKEST:
            continue
        # Few pictures are drawn at just the level. One beyond it is eased a touch at a time.
        for _ in range(size // 3):
            runs = _runs(size, shaded)
            grade, known = _deduced(size, runs, level, meter)
            yield _grid(size, shaded, runs, grade) if grade else None
            if grade or not _touch_up(size, shaded, known, chance):
                break


def _runs(size: int, shaded: list[bool]) -> list[Runs]:
    return [
        tuple(len([*run]) for is_shaded, run in groupby(shaded[c] for c in line) if is_shaded)
        for line in lines(size)
    ]


def _deduced(
    size: int, runs: list[Runs], level: Level, meter: Meter
) -> tuple[Level | None, list[int]]:
    """The lowest level up to this one that finishes it, and the cells as far as it came."""
    known = solver_for(size, runs, meter, in_full=False).deduce([EITHER] * size**2)
    assert known, "the runs have ruled out their own picture"
    if EITHER not in known or level == "easy":
        return None if EITHER in known else "easy", known
    solver = solver_for(size, runs, meter, in_full=True)
    known = solver.deduce(known) or known
    if EITHER not in known or level == "medium":
        return None if EITHER in known else "medium", known
    known = by_contradiction(solver, known, _TRIALS)
    return None if EITHER in known else "hard", known


def _touch_up(size: int, shaded: list[bool], known: list[int], chance: Chance) -> bool:
    """Thicken a shape by one cell where deduction stalled, on both sides if it is mirrored."""
    beside = neighbours(size)
    doubtful = [cell for cell, mask in enumerate(known) if mask == EITHER and not shaded[cell]]
    cell = max(chance.shuffled(doubtful), key=lambda c: sum(shaded[near] for near in beside[c]))
    if not any(shaded[near] for near in beside[cell]):
        return False
    twins = [twin for row in lines(size)[:size] for twin in reversed(row)]
    if shaded == [shaded[twin] for twin in twins]:
        shaded[twins[cell]] = True
    shaded[cell] = True
    return True


def _grid(size: int, shaded: list[bool], runs: list[Runs], grade: Level) -> Grid:
    listed = [[*line] for line in runs]
    clues: GridClues = {"rows": listed[:size], "columns": listed[size:]}
    answer = "".join("#" if is_shaded else CROSS for is_shaded in shaded)
    return Grid(size, EMPTY * len(answer), answer, clues, grade)
