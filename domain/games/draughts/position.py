"""A game of draughts as a value."""

from typing import NamedTuple

from domain.boards.colours import Colour, Verdict
from domain.games.draughts.squares import Mask, Square


class Pieces(NamedTuple):
    """All that a FEN says, and all that a repetition compares."""

    sides: tuple[Mask, Mask]
    """By colour."""
    kings: Mask
    turn: Colour


class Counts(NamedTuple):
    """How near each kind of draw is."""

    quiet_plies: int
    """Since the last capture or move of a man."""
    seen: tuple[Pieces, ...]
    """The positions in that time, so the limit on quiet plies bounds them. No earlier can recur."""
    endgames: tuple[tuple[int, int], ...]
    """For each endgame count that is running: its index in the rules, and the plies left."""


class Position(NamedTuple):
    pieces: Pieces
    captured: tuple[int, int]
    """By colour: how many pieces it has taken."""
    counts: Counts
    verdict: Verdict | None

    @property
    def turn(self) -> Colour:
        return self.pieces.turn


class Move(NamedTuple):
    route: tuple[Square, ...]
    """The start, and then every landing square."""
    victims: Mask = 0
    crowned_in_passing: bool = False
