"""How a game may end."""

from typing import NamedTuple


class Chances(NamedTuple):
    """For one player, with no cube. Wins include gammons, and gammons include backgammons."""

    win: float
    win_gammon: float = 0.0
    win_backgammon: float = 0.0
    lose_gammon: float = 0.0
    lose_backgammon: float = 0.0

    def turned(self) -> "Chances":
        """The other player's."""
        win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = self
        return Chances(1 - win, lose_gammon, lose_backgammon, win_gammon, win_backgammon)
