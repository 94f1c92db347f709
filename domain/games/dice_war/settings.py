"""The dice, and how long the game lasts."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from domain.forms import Form, narrowed
from domain.throws.faces import MOST_DICE

_HIGHEST_TARGET = 100


class DiceWarSettings(Form):
    # A form offers the usual values. A program may ask for any within the bounds.
    model_config = narrowed(
        ({}, {"dice": [1, 2, 3, 5, 10], "sides": [4, 6, 8, 10, 12, 20, 100]}),
        ({"length_in": ["points"]}, {"length": [5, 10, 25, 50]}),
        ({"length_in": ["rounds"]}, {"length": [10, 20, 50]}),
    )

    dice: Annotated[int, Field(ge=1, le=MOST_DICE)] = 1
    """How many each seat throws."""
    sides: Annotated[int, Field(ge=2, le=1000)] = 6
    """Of each die."""
    length: Annotated[int, Field(ge=1, le=200)] = 10
    """The score that wins, which is at most 100, or else the number of rounds."""
    length_in: Literal["points", "rounds"] = "points"
    """Whether the game is to a score, or for so many rounds."""

    @model_validator(mode="after")
    def _target_is_in_reach(self) -> Self:
        if self.length_in == "points" and self.length > _HIGHEST_TARGET:
            raise ValueError(f"A length in points is at most {_HIGHEST_TARGET}")
        return self
