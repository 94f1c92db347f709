"""Throwing them."""

from scoresheet.record.chance import Chance

MOST_DICE = 10

Faces = tuple[int, ...]


def thrown(chance: Chance, dice: int, sides: int) -> Faces:
    return tuple(chance.below(sides) + 1 for _ in range(dice))
