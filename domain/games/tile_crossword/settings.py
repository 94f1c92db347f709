"""What a player may choose, and the bag that follows from it."""

from typing import Literal, Self

from pydantic import model_validator

from domain.forms import narrowed
from domain.runs.pricing import Difficulty
from domain.runs.settings import Daily, Hinted

_SHORT_BAG = {7: 40, 11: 50}
_LONGER_BAGS = {"medium": 72, "full": 144}
_WILDS_IN_A_SHORT_BAG = {
    7: {"easy": 6, "medium": 3, "hard": 0},
    11: {"easy": 8, "medium": 4, "hard": 0},
}


class CrosswordSettings(Hinted, Daily):
    model_config = narrowed(({"language": ["ja"]}, {"double": [False]}))

    language: Literal["en", "ja"] = "en"
    hand: Literal[7, 11] = 7
    """The tiles dealt at the start."""
    length: Literal["short", "medium", "full"] = "short"
    """40 tiles (50 with a hand of 11), 72 or 144."""
    double: bool = False
    """Play with two sets, and a bag twice the size. English only."""
    level: Difficulty = "medium"
    """How many of the tiles are wild: about 15%, about 8%, or none."""
    diagonals: bool = False
    """Three or more tiles in a diagonal line must be a word too, read downwards."""

    @model_validator(mode="after")
    def _only_english_doubles(self) -> Self:
        if self.double and self.language != "en":
            raise ValueError("A double set is for English only")
        return self

    @property
    def sets(self) -> int:
        return 2 if self.double else 1

    @property
    def tiles(self) -> int:
        """The size of the bag before the deal, wilds included."""
        return self.sets * _LONGER_BAGS.get(self.length, _SHORT_BAG[self.hand])

    @property
    def wilds(self) -> int:
        """In proportion to a short bag's, rounded half up."""
        short = _SHORT_BAG[self.hand]
        return (2 * _WILDS_IN_A_SHORT_BAG[self.hand][self.level] * self.tiles + short) // (
            2 * short
        )
