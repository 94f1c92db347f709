"""What happens in a shedding game besides moves, deals and draws."""

from dataclasses import dataclass

from domain.events import Event
from domain.tables.events import Pile, Scored


@dataclass(frozen=True, slots=True, kw_only=True)
class JumpedIn(Event):
    """A seat takes the turn from whoever had it. Its card follows, as a move."""

    name = "jumped_in"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CallMissed(Event):
    name = "call_missed"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Skipped(Event):
    name = "skipped"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeJudged(Event):
    """The seat is the one that played the wild draw four."""

    name = "challenge_judged"

    seat: int
    bluffed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class HandsMoved(Event):
    """By a seven or a zero. Each new `hand` is sealed to the seat that gets it."""

    name = "hands_moved"

    seat: int
    sources: tuple[int, ...]
    """By seat: whose hand it now has."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HandScored(Scored):
    name = "hand_scored"

    winners: tuple[int, ...]
    shown: tuple[Pile, ...]
    """By seat: the cards that it was left with."""
    last_card: str
