"""The built-in evaluator as a player, at each of its strengths."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from domain.games.backgammon.board import Dice
from workers.bots.backgammon import cube, ranking
from workers.bots.backgammon.player import Player
from workers.bots.backgammon.situation import Situation


@dataclass(frozen=True, slots=True)
class Level:
    rank: Callable[[Situation, Dice], list[str]]
    slips: float
    """The share of moves on which it plays something other than its first choice."""
    slip_places: int
    patience: float
    """With the cube. For money and with no gammons, 0.1 doubles at 55% and 0.6 at 69%."""
    optimism: float
    """What it adds to its chance of winning when it is doubled."""


_MEDIUM = Level(ranking.looking_ahead, slips=0.12, slip_places=3, patience=0.6, optimism=0.0)

LEVELS = {
    "easy": Level(ranking.at_a_glance, slips=0.55, slip_places=8, patience=0.1, optimism=0.12),
    "medium": _MEDIUM,
    "hard": replace(_MEDIUM, slips=0.0),
}


class BuiltIn(Player):
    def __init__(self, level: Level, chance: Random) -> None:
        self._level = level
        self._chance = chance

    def play(self, situation: Situation, dice: Dice) -> str:
        best, *others = self._level.rank(situation, dice)
        if others and self._chance.random() < self._level.slips:
            return self._chance.choice(others[: self._level.slip_places])
        return best

    def doubles(self, situation: Situation) -> bool:
        return cube.is_a_double(situation, self.chances(situation), self._level.patience)

    def takes(self, situation: Situation) -> bool:
        return cube.is_a_take(situation, self.chances(situation), self._level.optimism)
