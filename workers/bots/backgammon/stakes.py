"""What a game's possible results are worth to one player, at the score or for money."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from workers.bots.backgammon.chances import Chances


class Prices(NamedTuple):
    """What a single loss is worth, and what each of the five `Chances` adds to that."""

    loss: float
    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def of(self, chances: Chances) -> float:
        return (
            self.loss
            + self.win * chances.win
            + self.win_gammon * chances.win_gammon
            + self.win_backgammon * chances.win_backgammon
            + self.lose_gammon * chances.lose_gammon
            + self.lose_backgammon * chances.lose_backgammon
        )


@dataclass(frozen=True, slots=True)
class Score:
    """The points that each side still needs. For money, both are 0."""

    away: int = 0
    opponent_away: int = 0

    @property
    def money(self) -> bool:
        return not self.away

    def turned(self) -> "Score":
        return Score(self.opponent_away, self.away)

    def wins_match(self, points: int) -> bool:
        return not self.money and points >= self.away

    def worth(self, points: int) -> float:
        """The chance of the match after winning these points, or losing them if negative.

        For money it is the points themselves.
        """
        if self.money:
            return points
        if points < 0:
            return 1 - self.turned().worth(-points)
        if self.wins_match(points):
            return 1.0
        away, table = self.away - points, _match_equities()
        # With somebody already one point away, the Crawford game is this one or is past.
        if self.opponent_away == 1:
            return table.post_crawford[away - 1]
        return table.pre_crawford[away - 1][self.opponent_away - 1]

    def prices(self, won: int, lost: int, *, gammons: bool = True) -> Prices:
        """For a game played to its end, where a single win gains `won` and a loss costs `lost`."""
        sizes = (1, 2, 3) if gammons else (1, 1, 1)
        win, win_gammon, win_backgammon = (self.worth(won * size) for size in sizes)
        loss, lose_gammon, lose_backgammon = (self.worth(-lost * size) for size in sizes)
        return Prices(
            loss,
            win - loss,
            win_gammon - win,
            win_backgammon - win_gammon,
            lose_gammon - loss,
            lose_backgammon - lose_gammon,
        )

    def prices_of_taking(self, cube: int) -> Prices:
        """For the player who is doubled from `cube`."""
        # A taker who loses the match by losing this game has nothing to fear from redoubling.
        redoubles = self.turned().wins_match(2 * cube)
        return self.prices(won=(4 if redoubles else 2) * cube, lost=2 * cube)

    def take_point(self, cube: int) -> float:
        """The least chance of winning, gammons aside, at which a double from `cube` is a take."""
        taking = self.prices_of_taking(cube)
        return (self.worth(-cube) - taking.loss) / taking.win


class _MatchEquities(NamedTuple):
    pre_crawford: list[list[float]]
    """By the points that a player needs, and then by those that the opponent needs."""
    post_crawford: list[float]
    """For the trailer."""


@cache
def _match_equities() -> _MatchEquities:
    stored = json.loads((files(__package__) / "data" / "kazaross-xg2.json").read_bytes())
    return _MatchEquities(stored["pre_crawford"], stored["post_crawford"])
