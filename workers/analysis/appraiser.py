"""What `bgsage` knows beyond a bot's needs: the worth of each cube action and each roll."""

from functools import lru_cache
from typing import Any

from domain.games.backgammon.board import Dice
from workers.bots.backgammon.sage import Sage, sage_board, sage_terms
from workers.bots.backgammon.situation import Situation


class Appraiser(Sage):
    def __init__(self, level: str) -> None:
        super().__init__(level)
        # One search gives both the luck of a roll and the cube decision before it.
        self._before_rolling = lru_cache(maxsize=2)(self._search)

    def cube_equities(self, roller: Situation) -> tuple[float, float, float]:
        """With no double, with a double that is taken, and with one that is passed."""
        found = self._before_rolling(roller)
        return found.equity_nd, found.equity_dt, found.equity_dp

    def roll_equities(self, roller: Situation) -> dict[Dice, float]:
        """After the best play of each of the 36 rolls."""
        equities = {}
        for roll in self._before_rolling(roller).details["nd"]:
            first, second = roll["die1"], roll["die2"]
            equities[first, second] = equities[second, first] = roll["cubeful_equity"]
        return equities

    def _search(self, roller: Situation) -> Any:
        board = sage_board(roller.board)
        return self.analyzer.cube_action(board, incl_2ply_details=True, **sage_terms(roller))
