"""Decisions about the stakes, from the chances of the game and the score."""

from workers.bots.backgammon.chances import Chances
from workers.bots.backgammon.situation import Situation

LIKELY = 0.5
_WORTH_THE_WAIT = 0.1
"""Of the step up to the next result. For less, nobody is made to play a lost game out."""


def is_a_double(situation: Situation, chances: Chances, patience: float) -> bool:
    """`patience` runs from 0, where a double first gains, to 1, where the opponent should pass."""
    score, cube = situation.score, situation.cube
    if score.turned().wins_match(cube):
        return True  # Any loss ends the match as it is, so only a win can grow.
    playing_on = score.prices(cube, cube, gammons=situation.gammons_count).of(chances)
    cashed = score.worth(cube)
    if playing_on > cashed:
        return False  # Too good: the gammon is worth more than the point.
    taker = score.turned()
    taken = taker.prices_of_taking(cube).of(chances.turned()) - taker.worth(-cube)
    # What the taker gains over passing is what the doubler loses against cashing.
    return cashed - taken >= playing_on + patience * (cashed - playing_on)


def is_a_take(situation: Situation, chances: Chances, optimism: float = 0.0) -> bool:
    """Whether the wins, with gammons counted at their price, reach the take point."""
    score, cube = situation.score, situation.cube
    taking = score.prices_of_taking(cube)
    wins = (taking.of(chances) - taking.loss) / taking.win
    return wins + optimism >= score.take_point(cube)


def is_enough(situation: Situation, chances: Chances, offered: int) -> bool:
    """Whether to accept a resignation of a single game (1), a gammon (2) or a backgammon (3)."""
    score, cube = situation.score, situation.cube
    if offered == 3 or not situation.gammons_count or score.wins_match(offered * cube):
        return True
    if (chances.win_gammon, chances.win_backgammon)[offered - 1] >= LIKELY:
        return False
    accepted, next_up = score.worth(offered * cube), score.worth((offered + 1) * cube)
    gain = score.prices(cube, cube).of(chances) - accepted
    return gain <= _WORTH_THE_WAIT * (next_up - accepted)
