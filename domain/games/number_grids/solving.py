"""The simple rules of the number grids. Which of them a puzzle has follows from its clues.

Bit n of a mask stands for the number n + 1.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, permutations

from domain.grids.clues import Cage, GridClues
from domain.grids.solving.deduction import Masks, Meter, Rule, Solver, bits_of
from domain.grids.solving.geometry import Cells, lines

_REMEMBERED = 2**14
_TRIED_IN_FULL = 3
_LARGEST_REMAINDER = 5


def solver_for(size: int, clues: GridClues, meter: Meter) -> Solver:
    regions = tuple(clues.get("regions", ()))
    houses, peers = _houses(size, regions, diagonals=clues.get("diagonals", False))
    rules = [Rule((sign["less"], sign["greater"]), _rising) for sign in clues.get("signs", ())]
    rules += houses
    if cages := clues.get("cages"):
        sums = [(cage["cells"], cage["sum"]) for cage in cages]
        sums += _remainders(size, [house.places for house in houses], cages)
        rules += (Rule(cells, partial(_adding_up, size, total)) for cells, total in sums)
    if towers := clues.get("towers"):
        ends = zip(towers["left"] + towers["top"], towers["right"] + towers["bottom"], strict=True)
        rules += (
            Rule(line, partial(_skyline, *seen))
            for line, seen in zip(lines(size), ends, strict=True)
            if any(seen)
        )
    return Solver(size * size, rules, meter, peers)


def towers_seen(heights: Sequence[int]) -> int:
    seen = tallest = 0
    for height in heights:
        if height > tallest:
            seen, tallest = seen + 1, height
    return seen


@lru_cache(16)
def _houses(size: int, regions: Cells, *, diagonals: bool) -> tuple[list[Rule], list[Cells]]:
    """A house holds each number once. A cell's peers give the naked singles."""
    cells_of = defaultdict(list)
    for cell, region in enumerate(regions):
        cells_of[region].append(cell)
    houses: list[Sequence[int]] = [*lines(size), *cells_of.values()]
    if diagonals:
        houses += (range(0, size * size, size + 1), range(size - 1, size * size - 1, size - 1))
    mates: list[set[int]] = [set() for _ in range(size * size)]
    for house in houses:
        for cell in house:
            mates[cell].update(house)
    peers = [tuple(sorted(others - {cell})) for cell, others in enumerate(mates)]
    return [Rule(house, _hidden_singles) for house in houses], peers


def _hidden_singles(masks: Masks) -> Masks | None:
    once = twice = known = 0
    for mask in masks:
        if mask & (mask - 1):
            twice |= once & mask
            once |= mask
        else:
            known |= mask
    if (once | known).bit_count() < len(masks):
        return None
    if not (lone := once & ~twice):
        return masks
    if any((mask & lone).bit_count() > 1 for mask in masks):
        return None
    return tuple([mask & lone or mask for mask in masks])


def _rising(masks: Masks) -> Masks:
    less, greater = masks
    return less & (1 << greater.bit_length() - 1) - 1, greater & -2 * (less & -less)


def _remainders(
    size: int, houses: Sequence[Cells], cages: Sequence[Cage]
) -> Iterator[tuple[list[int], int]]:
    """A house has a known sum, so what its whole cages leave of it is one more cage."""
    cage_of = {cell: cage for cage in cages for cell in cage["cells"]}
    for house in houses:
        left, total = set(house), size * (size + 1) // 2
        for cell in house:
            if left.issuperset((cage := cage_of[cell])["cells"]):
                left.difference_update(cage["cells"])
                total -= cage["sum"]
        if 0 < len(left) <= _LARGEST_REMAINDER:
            yield sorted(left), total


@cache
def _sets_adding_up(size: int, count: int, total: int) -> Masks:
    sets = combinations(range(size), count)
    return tuple(sum(1 << n for n in chosen) for chosen in sets if sum(chosen) + count == total)


@lru_cache(_REMEMBERED)
def _adding_up(size: int, total: int, masks: Masks) -> Masks:
    left = [0] * len(masks)
    for numbers in _sets_adding_up(size, len(masks), total):
        covered = known = 0
        for mask in masks:
            fitting = mask & numbers
            covered |= fitting
            if not fitting & (fitting - 1):
                if not fitting & ~known:
                    break
                known |= fitting
        else:
            if covered == numbers:
                for n, mask in enumerate(masks):
                    fitting = mask & numbers
                    left[n] |= fitting & ~known if fitting & (fitting - 1) else fitting
    return tuple(left)


@cache
def _heights_allowed(size: int, clue: int) -> Masks:
    """From one clue alone, for each cell inwards."""
    anything = (1 << size) - 1
    if clue == 1:
        return (1 << size - 1, *[anything] * (size - 1))
    if clue == size:
        return bits_of(anything)
    return tuple(anything & (1 << size - clue + 1 + step) - 1 for step in range(size))


@lru_cache(_REMEMBERED)
def _skyline(first: int, last: int, masks: Masks) -> Masks:
    size = len(masks)
    bounds = zip(
        masks, _heights_allowed(size, first), _heights_allowed(size, last)[::-1], strict=True
    )
    if (bounded := tuple(mask & one & other for mask, one, other in bounds)) != masks:
        return bounded
    unknown = [n for n, mask in enumerate(masks) if mask & (mask - 1)]
    if len(unknown) > _TRIED_IN_FULL:
        return masks
    missing = [bit for bit in bits_of((1 << size) - 1) if bit not in masks]
    line, left = list(masks), [0] * size
    for heights in permutations(missing):
        for n, height in zip(unknown, heights, strict=True):
            line[n] = height & masks[n]
        if all(line) and first in (0, towers_seen(line)) and last in (0, towers_seen(line[::-1])):
            left = [mask | height for mask, height in zip(left, line, strict=True)]
    return tuple(left)
