"""Deduction in Picture Logic, at each of its three levels."""

from collections.abc import Sequence
from functools import lru_cache, partial

from domain.grids.solving.deduction import Masks, Meter, Rule, Solver
from domain.grids.solving.geometry import lines

SHADE, BLANK, EITHER = 1, 2, 3

Runs = tuple[int, ...]


def solver_for(size: int, runs: Sequence[Runs], meter: Meter, *, in_full: bool) -> Solver:
    """`runs` are those of the rows and then the columns."""
    rules = [
        Rule(line, partial(by_whole_line if in_full else by_overlap, listed))
        for line, listed in zip(lines(size), runs, strict=True)
    ]
    return Solver(size * size, rules, meter)


def by_contradiction(solver: Solver, masks: list[int], trials: int) -> list[int]:
    """All that comes of assuming one cell at a time, within so many trials."""
    before = None
    while masks is not before:
        before = masks
        for cell in range(len(masks)):
            for guess in (SHADE, BLANK):
                if masks[cell] == EITHER and trials:
                    trials -= 1
                    if solver.assume(masks, cell, guess) is None:
                        masks = solver.assume(masks, cell, EITHER ^ guess) or masks
    return masks


@lru_cache(2**14)
def by_overlap(runs: Runs, masks: Masks) -> Masks:
    """A run covers what it would at both ends, and a cell that no run can reach is blank.

    It only deduces, and cannot tell that a line is broken.
    """
    size = len(masks)
    earliest = _pushed_to_the_start(runs, masks)
    from_the_end = _pushed_to_the_start(runs[::-1], masks[::-1])[::-1]
    shaded, blank = 0, -1
    for run, start, gap in zip(runs, earliest, from_the_end, strict=True):
        first, last = 1 << start, 1 << size - gap - run
        shaded |= (last << run) - first
        blank &= ~max(0, (first << run) - last)
    return _narrowed(masks, shaded, blank)


@lru_cache(2**14)
def by_whole_line(runs: Runs, masks: Masks) -> Masks | None:
    """What every way of laying the runs agrees on."""
    if (placed := _placings(runs, len(masks), *_possible(masks))) is None:
        return None
    starts, blank = placed
    shaded = 0
    for run, some in zip(runs, starts, strict=True):
        for step in range(run):
            shaded |= some << step
    return _narrowed(masks, shaded, blank)


def _possible(masks: Masks) -> tuple[int, int]:
    """The cells that may be shaded, and that may be blank, with bit n for cell n.

    One more blank cell at the end lets every run be followed by a gap.
    """
    may_shade, may_blank = 0, 1 << len(masks)
    for n, mask in enumerate(masks):
        may_shade |= (mask & SHADE) << n
        may_blank |= (mask >> 1) << n
    return may_shade, may_blank


def _narrowed(masks: Masks, shaded: int, blank: int) -> Masks:
    return tuple([mask & (shaded >> n & 1 | (blank >> n & 1) << 1) for n, mask in enumerate(masks)])


def _room_for(run: int, may_shade: int, may_blank: int) -> int:
    """Where it could start, were it alone."""
    starts = may_blank >> run & (may_blank << 1 | 1)
    for step in range(run):
        starts &= may_shade >> step
    return starts


def _pushed_to_the_start(runs: Runs, masks: Masks) -> list[int]:
    """Each goes to the first room that there is, but the last stays on the last shaded cell."""
    may_shade, may_blank = _possible(masks)
    starts, at = [], 0
    for number, run in enumerate(runs, 1):
        if number == len(runs):
            at = max(at, (may_shade & ~may_blank).bit_length() - run)
        room = _room_for(run, may_shade, may_blank) >> at
        starts.append(at := at + (room & -room).bit_length() - 1)
        at += run + 1
    return starts


def _placings(
    runs: Runs, size: int, may_shade: int, may_blank: int
) -> tuple[list[int], int] | None:
    """Where each run can start, and which cells can be blank, in some way of laying them all."""

    def onwards(cells: int) -> int:
        # An addition carries each bit along the blanks that follow it.
        return ((cells & may_blank) + may_blank ^ may_blank) | cells

    def backwards(cells: int) -> int:
        while more := cells >> 1 & may_blank & ~cells:
            cells |= more
        return cells

    reached, starts = [onwards(1)], []
    for run in runs:
        starts.append(reached[-1] & _room_for(run, may_shade, may_blank))
        reached.append(onwards(starts[-1] << run + 1))
    if not reached[-1] >> size + 1:
        return None
    finishing = backwards(1 << size + 1)
    blank = reached[-1] & finishing >> 1
    for n in reversed(range(len(runs))):
        starts[n] &= finishing >> runs[n] + 1
        finishing = backwards(starts[n])
        blank |= starts[n] << runs[n] | reached[n] & finishing >> 1
    return starts, blank & may_blank
