"""What happens in backgammon, beside the dice and the moves."""

from dataclasses import dataclass
from typing import Literal

from domain.events import Event, Tempo

Result = Literal["single", "gammon", "backgammon"]
RESULTS: tuple[Result, ...] = ("single", "gammon", "backgammon")
"""Worth one, two and three times the cube."""

Ending = Literal["borne_off", "passed", "resigned", "forfeit"]


@dataclass(frozen=True, slots=True, kw_only=True)
class DoubleOffered(Event):
    name = "double_offered"

    seat: int
    value: int
    """What the cube will show if this is taken."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BeaverOffered(Event):
    """The standing double is taken, and doubled again."""

    name = "beaver_offered"

    seat: int
    value: int
    raccoon: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class DoubleTaken(Event):
    name = "double_taken"

    seat: int
    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DoublePassed(Event):
    name = "double_passed"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CubeTurned(Event):
    """Automatic doubles, for the ties of the opening roll just before."""

    name = "cube_turned"

    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ResignationOffered(Event):
    name = "resignation_offered"
    tempo = Tempo.ASIDE

    seat: int
    value: Result


@dataclass(frozen=True, slots=True, kw_only=True)
class ResignationDeclined(Event):
    name = "resignation_declined"
    tempo = Tempo.ASIDE

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ResignationAccepted(Event):
    name = "resignation_accepted"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class GameEnded(Event):
    """Unless that ends the match, the next game's checkers are set up at once."""

    name = "game_ended"

    game: int
    winner: int
    reason: Ending
    result: Result
    """As it counts, so the Jacoby rule has been applied."""
    cube: int
    points: int
    score: tuple[int, int]
    """By seat, and never beyond the length."""
    crawford: bool
    """Whether the next game is the Crawford game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DiceNamed(Event):
    """Dice that were thrown elsewhere, as a file or the stateless referee gives them."""

    name = "dice_named"

    seat: int
    dice: tuple[int, int]
    opening: bool = False
