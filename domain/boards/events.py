"""The events that board games record beside `move_played`."""

from dataclasses import dataclass

from domain.boards.views import PassReason
from domain.events import Event, MovePlayed, Tempo


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenerDrawn(Event):
    """The lot has given seat 0 this colour to open with."""

    name = "opener_drawn"

    colour: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ChoiceMade(MovePlayed):
    """A move in an opening that lays no stone: a colour, a declaration or a candidate."""

    name = "choice_made"


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnPassed(Event):
    """A ply in which nothing was played, and not by choice."""

    name = "turn_passed"

    seat: int
    reason: PassReason


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnSkipped(Event):
    """The seat had no move, in a game where that adds no ply."""

    name = "turn_skipped"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ColourRetired(Event):
    """The seat has resigned or forfeited, and the other colours play on without its own."""

    name = "colour_retired"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TakenBack(Event):
    """The last act is undone, with all that followed from it. Its events stay in the record."""

    name = "taken_back"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatsSwapped(Event):
    name = "seats_swapped"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ResizeOffered(Event):
    name = "resize_offered"
    tempo = Tempo.ASIDE
    is_offer = True

    seat: int
    size: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ResizeDeclined(Event):
    name = "resize_declined"
    tempo = Tempo.ASIDE

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardResized(Event):
    """Moves after this name points on the new board, and those before it on the old."""

    name = "board_resized"
    tempo = Tempo.ASIDE

    seat: int
    size: int


BOARD_EVENTS: tuple[type[Event], ...] = (
    MovePlayed,
    OpenerDrawn,
    ChoiceMade,
    TurnPassed,
    TurnSkipped,
    ColourRetired,
    TakenBack,
    SeatsSwapped,
    ResizeOffered,
    ResizeDeclined,
    BoardResized,
)
