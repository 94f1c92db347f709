"""What happens in a climbing game besides moves and deals."""

from dataclasses import dataclass

from domain.events import Event
from domain.tables.events import Scored


@dataclass(frozen=True, slots=True, kw_only=True)
class LeadAwarded(Event):
    """The seat that leads to the first trick of a deal."""

    name = "lead_awarded"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TrickWon(Event):
    name = "trick_won"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class WentOut(Event):
    name = "went_out"

    seat: int
    place: int
    """From 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DealScored(Scored):
    name = "deal_scored"

    cards_left: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class TributePaid(Event):
    """A seat hands its highest cards to another. The `cards` are sealed to those two."""

    name = "tribute_paid"

    seat: int
    to: int
    count: int
