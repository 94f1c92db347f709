"""Measures a puzzle, takes clues from it while it stays fair, and tries for the level asked."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from domain.grids.grid import LEVELS, Grid, Level
from domain.grids.solving.deduction import Meter, OutOfTrialsError, Solver, tightest
from scoresheet.record.chance import Chance

T = TypeVar("T")

_DEEPEST = {"easy": 0, "medium": 1}


def level_at(depth: int) -> Level:
    return LEVELS[min(depth, len(LEVELS) - 1)]


def depth_of(
    solver: Solver, masks: Iterable[int], answer: Sequence[int], level: Level, trials: int
) -> int | None:
    """How many trials lie on the way to the answer, each at the place with fewest candidates.

    None if that is too many for the level, or unless `trials` more prove it the only answer.
    """
    forks: list[tuple[list[int], int]] = []
    known = solver.deduce(masks)
    while known and (place := tightest(known)) is not None:
        if len(forks) == _DEEPEST.get(level):
            return None
        forks.append((known, place))
        known = solver.assume(known, place, answer[place])
    assert known, "the rules have ruled out their own answer"
    # A second answer is soonest found at the last fork, where least is open.
    others = (solver.assume(at, place, at[place] ^ answer[place]) for at, place in forks[::-1])
    try:
        return None if any(solver.answers(others, trials)) else len(forks)
    except OutOfTrialsError:
        return None


def filled(solver: Solver, masks: Iterable[int], chance: Chance, trials: int) -> list[int] | None:
    """Any answer. A search that goes astray is cheaper to begin again than to finish."""
    try:
        return next(solver.answers([solver.deduce(masks)], trials, chance), None)
    except OutOfTrialsError:
        return None


def thinned(
    clues: Sequence[T], depth_with: Callable[[list[T]], int | None], floor: int = 0, aim: int = 0
) -> tuple[list[T], int]:
    """What is left, and its depth, once each clue in turn has gone if it can.

    Most of the first can, so they go in batches, which halve at each failure. Few puzzles are as
    deep as `aim` at the floor, so it digs on until one is, and gives back clues that leave it so.
    """
    kept: list[T] = []
    untried, stride, depth = list(clues), max(1, len(clues) // 4), depth_with(list(clues)) or 0
    while untried and ((spare := len(kept) + len(untried) - floor) > 0 or depth < aim):
        batch = min(stride, len(untried), spare if spare > 0 else 1 + floor // 16)
        if (found := depth_with(kept + untried[batch:])) is not None:
            untried, depth = untried[batch:], found
        elif batch > 1:
            stride = batch // 2
        else:
            kept.append(untried.pop(0))
    kept += untried
    for least in (min(aim, depth), 0):
        for clue in clues:
            if len(kept) < floor and clue not in kept:
                found = depth_with([*kept, clue])
                if found is not None and found >= least:
                    kept, depth = [*kept, clue], found
    return kept, depth


def nearest(
    level: Level, attempts: Iterable[Grid | None], meter: Meter, *, tries: int, steps: int
) -> Grid:
    """The first puzzle of this level, or the nearest when the tries or the steps have run out."""

    def miss(grid: Grid) -> int:
        return abs(LEVELS.index(grid.grade) - LEVELS.index(level))

    best = None
    for tried, grid in enumerate(attempts, 1):
        if grid and (best is None or miss(grid) < miss(best)):
            best = grid
        if best and (not miss(best) or tried >= tries or meter.steps >= steps):
            break
    assert best, "attempts are endless"
    return best
