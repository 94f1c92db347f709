"""Chooses a move at a level: a glance at each, that level's slips, and then ever deeper search."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random
from statistics import median
from typing import Any, NamedTuple

from workers.bots.boards.levels import Level
from workers.bots.boards.search import Search, SpentError
from workers.bots.boards.tactics import SURE, AnyTactics

_FEWEST_GLANCES = 60
_FIRST_WIDTHS = 3
"""The first round of search tries this many times as many moves as the later ones."""
_SOLVING_STEPS = 80_000
_DEPTH_BEFORE_SOLVING = 3
_APPRAISAL_STEPS = 5000


class _Candidate(NamedTuple):
    move: Any
    error: float
    """What the bot wrongly adds to the move's value, at every depth."""
    value: float

    @property
    def believed(self) -> float:
        return self.value + self.error if abs(self.value) < SURE else self.value


class Appraisal(NamedTuple):
    value: float
    is_certain: bool


def choose(tactics: AnyTactics, moves: Sequence[Any], level: Level, deadline: float) -> Any:
    """One of `moves`, for the colour that the tactics take the side of."""
    chance = tactics.stance.chance
    listed = tactics.shortlist(chance.sample(moves, len(moves)))
    if len(listed) == 1 or chance.random() < level.blunder:
        return chance.choice(listed)
    width = min(level.width, max(_FEWEST_GLANCES, level.steps // tactics.cost // 2))
    ranked = _ranked(tactics, listed[:width], level.noise, chance)
    search = Search(tactics, level.steps, deadline)
    with suppress(SpentError):
        if ranked[0].value >= SURE:
            return ranked[0].move
        if level.depth > 1:
            forced = tactics.forced(tactics.root)
            ranked = [each for each in ranked if each.move in forced] or ranked
            _deepen(search, ranked, min(level.depth, tactics.deepest))
        elif chance.random() < level.guard:
            _avoid_mishaps(search, ranked)
    # The search may have ended just after finding that its favourite loses.
    return next((each for each in ranked if each.value > -SURE), ranked[0]).move


def appraise(tactics: AnyTactics, level: Level, deadline: float) -> Appraisal:
    """How things stand at the root, whoever is to move."""
    search = Search(tactics, min(level.steps, _APPRAISAL_STEPS), deadline)
    values = [tactics.worth(tactics.root)]
    with suppress(SpentError):
        for depth in range(1, max(2, min(level.depth, tactics.deepest)) + 1):
            search.has_guessed = False
            values.append(search.value(tactics.root, depth, -SURE, SURE))
            if abs(values[-1]) >= SURE or not search.has_guessed:
                return Appraisal(values[-1], True)
    # A search flatters whoever moves last in it, so two depths are averaged.
    return Appraisal(sum(values[-2:]) / len(values[-2:]), False)


def _ranked(
    tactics: AnyTactics, moves: list[Any], noise: float, chance: Random
) -> list[_Candidate]:
    values = tactics.glance(moves)
    estimates = [value for value in values if abs(value) < SURE] or [0]
    error = noise * (max(estimates) - median(estimates))
    candidates = (
        _Candidate(move, chance.uniform(-error, error), value)
        for move, value in zip(moves, values, strict=True)
    )
    return sorted(candidates, key=lambda each: -each.believed)


def _avoid_mishaps(search: Search, ranked: list[_Candidate]) -> None:
    """Put first the first move that no one reply makes much worse, or else the least bad."""
    tactics, best = search.tactics, -inf
    bearable = tactics.worth(tactics.root) - tactics.edge
    for each in list(ranked):
        value = search.value(tactics.after(tactics.root, each.move), 1, best, bearable)
        if value > best:
            best = value
            ranked.insert(0, ranked.pop(ranked.index(each)))
        if value >= bearable:
            return


def _deepen(search: Search, ranked: list[_Candidate], deepest: int) -> None:
    """Keep the best move so far at the front of `ranked`, since the budget may end at any time."""
    depths: Sequence[int] = range(1, deepest + 1)
    if to_solve := search.tactics.plies_to_solve():
        depths, search.steps = (*range(1, _DEPTH_BEFORE_SOLVING + 1), to_solve), _SOLVING_STEPS
    for depth in depths if len(ranked) > 1 else ():
        search.has_guessed = False
        _search_each(search, ranked, depth)
        if abs(ranked[0].value) >= SURE or not search.has_guessed:
            return


def _search_each(search: Search, ranked: list[_Candidate], depth: int) -> None:
    tactics, best = search.tactics, -inf
    width = (tactics.width or len(ranked)) * (_FIRST_WIDTHS if depth == 1 else 1)
    tried = 0
    # The moves that were left out get their turn if all the others lose.
    while tried < len(ranked) and best < SURE and (tried < width or best <= -SURE):
        move, error, _ = ranked[tried]
        # The first round is exact, so that it can put all the moves in order.
        low = -SURE if depth == 1 else max(-SURE, best - error)
        value = search.value(tactics.after(tactics.root, move), depth - 1, low, SURE)
        ranked[tried] = _Candidate(move, error, value)
        if ranked[tried].believed > best and (value > low or best <= -SURE):
            best = ranked[tried].believed
            ranked.insert(0, ranked.pop(tried))
        tried += 1
    if depth == 1:
        ranked[:tried] = sorted(ranked[:tried], key=lambda each: -each.believed)
    ranked[1:] = sorted(ranked[1:], key=lambda each: each.value <= -SURE)
