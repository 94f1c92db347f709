"""The simple rules of Black and White: pairs, gaps, and a line that has its half of one colour."""

from functools import lru_cache, partial

from domain.grids.solving.deduction import Masks, Meter, Rule, Solver
from domain.grids.solving.geometry import lines

BLACK, WHITE, EITHER = 1, 2, 3


def solver_for(size: int, meter: Meter) -> Solver:
    rules = [Rule(line, _balanced) for line in lines(size)]
    return Solver(size * size, [*rules, Rule(range(size * size), partial(_unalike, size))], meter)


@lru_cache(2**15)
def _balanced(masks: Masks) -> Masks | None:
    line, half = list(masks), len(masks) // 2
    for n in range(len(line) - 2):
        first, second, third = line[n : n + 3]
        if first == second != EITHER:
            line[n + 2] &= ~first
        elif first == third != EITHER:
            line[n + 1] &= ~first
        elif second == third != EITHER:
            line[n] &= ~second
    for colour in (BLACK, WHITE):
        if line.count(colour) > half:
            return None
        if line.count(colour) == half:
            line = [EITHER ^ colour if mask == EITHER else mask for mask in line]
    return tuple(line)


def _unalike(size: int, masks: Masks) -> Masks | None:
    """It is none of the simple rules, so it deduces nothing, and only ends a wrong trial."""
    rows = [masks[n * size : (n + 1) * size] for n in range(size)]
    for some in (rows, [masks[n::size] for n in range(size)]):
        finished = [line for line in some if EITHER not in line]
        if len(set(finished)) < len(finished):
            return None
    return masks
