"""The sets, lengths and options of Mexican Train."""

from typing import Literal

from domain.forms import Form

_HANDS = {9: (10, 8, 6), 12: (15, 12, 10), 15: (15, 13, 12)}
"""By set: for up to four seats, up to six, and up to eight."""


class MexicanTrainSettings(Form):
    set: Literal[9, 12, 15] = 12
    """The highest double in the set of dominoes."""
    length: Literal["full", "short"] = "full"
    """A round for every double, or for the higher half of them."""
    chained_doubles: bool = False
    """Whoever has just laid a double may lay another before covering it."""
    own_train_first: bool = False
    """A seat cannot use the public train until its own has a tile."""

    @property
    def rounds(self) -> int:
        return self.set + 1 if self.length == "full" else self.set // 2 + 1

    def hand(self, seats: int) -> int:
        return _HANDS[self.set][(seats > 4) + (seats > 6)]
