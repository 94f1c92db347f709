"""The built-in evaluator: a weighted sum of what a player looks at, and a formula for races.

`python -m tests.benchmarks.fit_evaluator` makes the weights. Run it after changing `features`.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from operator import mul
from typing import NamedTuple

from domain.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Board, Side, rearmost
from domain.games.backgammon.scoring import result_against
from workers.bots.backgammon import race
from workers.bots.backgammon.chances import Chances
from workers.bots.backgammon.features import layout, shape_of, struggle

ESTIMATES = ("win", "gammon_if_won", "gammon_if_lost")


class _Weights(NamedTuple):
    """Each holds a row for each of `ESTIMATES`."""

    played: Sequence[Sequence[float]]
    on_roll: Sequence[Sequence[float]]
    struggle: Sequence[Sequence[float]]


def chances_after(board: Board) -> Chances:
    """For the mover, who has just played: the opponent is on roll."""
    mover, opponent = board
    if mover[OFF] == CHECKERS:
        result = result_against(opponent)
        return Chances(1.0, float(result != "single"), float(result == "backgammon"))
    win, gammon_if_won, gammon_if_lost = _in_contact(board) if in_contact(board) else _raced(board)
    # One checker off rules a gammon out, whatever the estimate says.
    win_gammon = 0.0 if opponent[OFF] else win * gammon_if_won
    lose_gammon = 0.0 if mover[OFF] else (1 - win) * gammon_if_lost
    win_backgammon = lose_backgammon = 0.0
    if _may_be_backgammoned(opponent, by=mover):
        caught = race.arrives_first(race.to_finish(mover), race.to_save_the_backgammon(opponent))
        win_backgammon = win_gammon * caught
    if _may_be_backgammoned(mover, by=opponent):
        saved = race.arrives_first(race.to_save_the_backgammon(mover), race.to_finish(opponent))
        lose_backgammon = lose_gammon * (1 - saved)
    return Chances(win, win_gammon, win_backgammon, lose_gammon, lose_backgammon)


def in_contact(board: Board) -> bool:
    return rearmost(board.mover) + rearmost(board.opponent) > BAR


def _may_be_backgammoned(side: Side, by: Side) -> bool:
    return by[OFF] > 0 and rearmost(side) >= BAR - HOME


def _raced(board: Board) -> tuple[float, float, float]:
    mine, theirs = race.to_finish(board.mover), race.to_finish(board.opponent)
    return (
        race.arrives_first(mine, theirs),
        race.arrives_first(mine, race.to_save_the_gammon(board.opponent)),
        1 - race.arrives_first(race.to_save_the_gammon(board.mover), theirs),
    )


def _in_contact(board: Board) -> Sequence[float]:
    terms = struggle(shape_of(board.mover), shape_of(board.opponent))
    parts = _layout_sums(board.mover, False), _layout_sums(board.opponent, True)
    return [
        1 / (1 + exp(-played - on_roll - sum(map(mul, row, terms))))
        for played, on_roll, row in zip(*parts, _weights().struggle, strict=True)
    ]


@lru_cache(maxsize=8192)
def _layout_sums(side: Side, on_roll: bool) -> Sequence[float]:
    terms = layout(side)
    rows = _weights().on_roll if on_roll else _weights().played
    return [sum(map(mul, row, terms)) for row in rows]


@cache
def _weights() -> _Weights:
    stored = json.loads((files(__package__) / "data" / "weights.json").read_bytes())
    return _Weights(*([stored[name][part] for name in ESTIMATES] for part in _Weights._fields))
