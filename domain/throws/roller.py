"""The dice roller, which is no match, and the rolls that a member has made with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from domain.events import Event
from domain.forms import Form
from domain.streams import Aggregate
from domain.throws.faces import MOST_DICE, Faces

REMEMBERED = 100

DiceCount = Annotated[int, Field(ge=1, le=MOST_DICE)]
Sides = Literal[4, 6, 8, 10, 12, 20, 100]


class NewRoll(Form):
    dice: DiceCount = 1
    """How many to roll."""
    sides: Sides = 6
    """Of each die."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RollMade(Event):
    name = "roll_made"

    sides: int
    faces: Faces


ROLLS = Aggregate[None]("rolls", None, (RollMade,), lambda *_: None, latest_only=True)
"""Keyed by the player's id. No roll depends on another, so there is no state to fold."""


@dataclass(frozen=True, slots=True)
class Tally:
    """Of one kind of die."""

    sides: int
    count: int
    mean: float
    frequencies: list[int]


def tallies(rolls: Sequence[RollMade]) -> list[Tally]:
    """By kind, since a 4 means one thing on a d4 and another on a d100."""
    found = []
    for sides in sorted({roll.sides for roll in rolls}):
        faces = [face for roll in rolls if roll.sides == sides for face in roll.faces]
        seen = Counter(faces)
        frequencies = [seen[face] for face in range(1, sides + 1)]
        found.append(Tally(sides, len(faces), sum(faces) / len(faces), frequencies))
    return found
