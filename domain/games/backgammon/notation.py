"""Plays as text: one spelling out, and all the common ones in."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from domain.games.backgammon.board import BAR, OFF, Board, Dice, Step
from domain.games.backgammon.plays import Play, plays
from domain.refusals import unreadable_move

_NAMES = ("off", *map(str, range(1, BAR)), "bar")
_POINTS = {name: point for point, name in enumerate(_NAMES)}
_POINTS |= {"0": OFF, "o": OFF, "25": BAR, "b": BAR}

_MOST_STEPS = 4
_PATH = re.compile(r"(\w+\*?(?:/\w+\*?)+)(?:\(([1-4])\))?(\*?)")
_ADVICE = "Write each step from your own side, as in `24/18 13/11`, `bar/22` or `6/off`."


class Written(NamedTuple):
    """A play as somebody wrote it. A hop may take several dice, as `24/13` does."""

    hops: tuple[Step, ...]
    starred: frozenset[int]
    """The points that are marked as hits."""


def spell(steps: Iterable[Step]) -> str:
    return " ".join([f"{_NAMES[start]}/{_NAMES[end]}" for start, end in steps])


def steps_of(move: str) -> list[Step]:
    """The steps of a play in its canonical spelling."""
    pairs = (step.split("/") for step in move.split())
    return [(_POINTS[start], _POINTS[end]) for start, end in pairs]


# One turn asks several times: whether it is forced, what is legal, and what was played.
@lru_cache(maxsize=1024)
def listed(board: Board, dice: Dice) -> Mapping[str, Play]:
    """The legal plays by their canonical spelling, those of the rearmost checkers first."""
    return {spell(play.steps): play for play in sorted(plays(board, dice), reverse=True)}


def read(text: str) -> Written:
    tidy = " ".join(text.lower().replace(",", " ").replace("-", "/").split())
    tidy = re.sub(r" (?=[/*()])|(?<=[/(]) ", "", tidy)
    hops: list[Step] = []
    starred: set[int] = set()
    for word in tidy.split():
        path = _PATH.fullmatch(word)
        names = (path[1] + path[3]).split("/") if path else []
        if not path or any(name.rstrip("*") not in _POINTS for name in names):
            raise unreadable_move(text, _ADVICE)
        points = [_POINTS[name.rstrip("*")] for name in names]
        starred |= {point for point, name in zip(points, names, strict=True) if "*" in name}
        hops += list(pairwise(points)) * int(path[2] or 1)
        if len(hops) > _MOST_STEPS:
            raise unreadable_move(text, f"A play has at most {_MOST_STEPS} steps.")
    if not hops:
        raise unreadable_move(text, _ADVICE)
    return Written(tuple(hops), frozenset(starred))
