"""Counts the answers of a board, and measures what it took to find them.

A piece is a mask of its openings: north 1, east 2, south 4 and west 8. What a cell may still be is
a set of masks, held as bits. Where pieces may stay dry, mask 0 stands for a dry one.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

Neighbours = Sequence[Sequence[tuple[int, int]]]
"""For each cell, the sides that water may pass, each with the cell beyond."""

_DRY = 1
_OPEN = tuple(sum(1 << mask for mask in range(16) if mask >> side & 1) for side in range(4))
_SHUT = tuple(~masks & 0xFFFF for masks in _OPEN)
_ENDS = (1, 2, 4, 8)


def rotations(mask: int) -> list[int]:
    return [(mask << turn | mask >> 4 - turn) & 15 for turn in range(4)]


@dataclass(frozen=True, slots=True)
class Problem:
    neighbours: Neighbours
    pieces: Sequence[int]
    pumps: Collection[int]
    drains: Collection[int]
    """With none, every piece has to be wet."""
    locked: Collection[int]


@dataclass(frozen=True, slots=True)
class Findings:
    answers: list[list[int]]
    """At most two, each with 0 for a dry piece."""
    complete: bool
    """False if the search ran out of budget."""
    unforced: int
    """How many pieces are not forced at first sight."""
    rounds: int
    stalled: int
    """How many pieces are still open when deduction stalls."""
    branches: int


def solve(problem: Problem, budget: int) -> Findings:
    cells = range(len(problem.pieces))
    needed = {*problem.pumps, *(problem.drains or (c for c in cells if problem.pieces[c]))}
    options = [_at_first_sight(problem, cell, cell in needed) for cell in cells]
    unforced = _undecided(options)
    rounds = _deduce(problem.neighbours, options, cells)
    stalled = _undecided(options)
    answers: list[list[int]] = []
    # Water only ever spreads, so a guess takes it up from the front at which it had stopped.
    stack = [(options, set(problem.pumps), list(problem.pumps))] if rounds else []
    branches = 0
    while stack and len(answers) < 2 and branches <= budget:
        options, wet, front = stack.pop()
        wet, front = _spread(problem.neighbours, options, wet, front)
        if not needed <= _within_reach(problem.neighbours, options, wet, front):
            continue
        # Guessing only where the water has come never counts two ways to leave a piece dry.
        if not front:
            answers.append([options[c].bit_length() - 1 if c in wet else 0 for c in cells])
            continue
        cell = min((options[c].bit_count(), c) for c in front)[1]
        for mask in range(16):
            if options[cell] >> mask & 1:
                branches += 1
                guess = options.copy()
                guess[cell] = 1 << mask
                if _deduce(problem.neighbours, guess, [cell]):
                    stack.append((guess, wet, front))
    return Findings(answers, not stack, unforced, rounds, stalled, branches)


def _at_first_sight(problem: Problem, cell: int, needed: bool) -> int:
    pieces, pumps, passable = problem.pieces, problem.pumps, 0
    # Two ends that meet are a closed system, which is no use without a pump.
    is_end = pieces[cell] in _ENDS and cell not in pumps
    for side, other in problem.neighbours[cell]:
        if pieces[other] and not (is_end and pieces[other] in _ENDS and other not in pumps):
            passable |= 1 << side
    return _fitting(pieces[cell], passable, cell in problem.locked) | (0 if needed else _DRY)


@cache
def _fitting(piece: int, passable: int, is_locked: bool) -> int:
    masks = {piece} if is_locked else set(rotations(piece))
    return sum(1 << mask for mask in masks if not mask & ~passable)


def _undecided(options: Sequence[int]) -> int:
    return sum(1 for masks in options if masks & masks - 1)


def _deduce(neighbours: Neighbours, options: list[int], changed: Iterable[int]) -> int:
    """Makes neighbours agree. Returns the rounds that it took, or 0 on a contradiction."""
    rounds = 0
    while known := [(cell, options[cell]) for cell in changed]:
        rounds += 1
        changed = set()
        for cell, masks in known:
            if not masks:
                return 0
            for side, other in neighbours[cell]:
                if not masks & _OPEN[side]:
                    left = options[other] & _SHUT[side ^ 2]
                elif not masks & _SHUT[side]:
                    left = options[other] & _OPEN[side ^ 2]
                else:
                    continue
                if left != options[other]:
                    options[other] = left
                    changed.add(other)
    return rounds


def _spread(
    neighbours: Neighbours, options: Sequence[int], wet: set[int], front: Sequence[int]
) -> tuple[set[int], list[int]]:
    """The cells that water must come to, and its new front: those of them that are undecided."""
    wet, edge = wet.copy(), list(front)
    for cell in edge:
        masks = options[cell]
        for side, other in neighbours[cell]:
            if other not in wet and not masks & _SHUT[side]:
                wet.add(other)
                edge.append(other)
    return wet, [cell for cell in edge if options[cell] & options[cell] - 1]


def _within_reach(
    neighbours: Neighbours, options: Sequence[int], wet: set[int], front: Sequence[int]
) -> set[int]:
    """The cells that water still may come to."""
    reached, edge = wet.copy(), list(front)
    for cell in edge:
        masks = options[cell]
        for side, other in neighbours[cell]:
            if other not in reached and masks & _OPEN[side]:
                reached.add(other)
                edge.append(other)
    return reached
