"""Colours, and results in terms of them. Which seat holds a colour is not a board's concern."""

from dataclasses import dataclass
from typing import Final

Colour = int
"""An index into a board's `colours`. Of two colours, the other one is `1 - colour`."""

BLACK: Final = 0
WHITE: Final = 1
BLACK_AND_WHITE = ("black", "white")


@dataclass(frozen=True, slots=True)
class Verdict:
    winners: tuple[Colour, ...]
    """Empty in a draw."""
    reason: str
    score: tuple[int, ...] | None = None
    """By colour."""
    cells: tuple[int, ...] = ()
    """What decided it, such as the winning line."""


BOARD_FULL = Verdict((), "board-full")
NO_MOVES = Verdict((), "no-moves")
LENGTH = Verdict((), "length")
