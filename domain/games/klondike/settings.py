"""What a player may choose."""

from typing import Literal

from domain.forms import narrowed
from domain.runs.pricing import Difficulty
from domain.runs.settings import Daily, Timed

_PASSES = {"easy": None, "medium": 3, "hard": 1}


class KlondikeSettings(Daily, Timed):
    model_config = narrowed(
        ({"seats": [2], "draw": [3]}, {"level": ["easy", "medium"]}),
        ({"seats": [2]}, {"deal": ["winnable"]}),
        ({"draw": [3], "level": ["hard"]}, {"deal": ["any"]}),
    )

    draw: Literal[1, 3] = 1
    """How many cards are turned from the stock at a time."""
    level: Difficulty = "easy"
    """Passes through the stock: any number, three or one."""
    deal: Literal["winnable", "any"] = "winnable"
    """A deal that the server has won, or a plain shuffle."""
    side_score: Literal["none", "standard", "vegas"] = "none"
    """A traditional score, which is only for show."""

    @property
    def passes(self) -> int | None:
        return _PASSES[self.level]

    @property
    def can_be_winnable(self) -> bool:
        """Too few deals can be won by threes in one pass for one to be found in time."""
        return (self.draw, self.passes) != (3, 1)
