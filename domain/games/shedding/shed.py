"""A shedding game as it stands, and the switches in which the games differ."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.cards.deck import Card
from domain.events import Event
from domain.games.shedding.events import HandScored
from domain.games.shedding.packs import Kind, Pack, Power
from domain.tables.events import Pile
from domain.tables.hands import Holding

REMEMBERED = 24
"""How many deeds a view repeats. The events have them all."""

Stacking = Literal["off", "same", "any"]
Did = Literal[
    "played", "jumped_in", "drew", "passed", "missed_call", "skipped", "bluffed", "was_honest"
]


@dataclass(frozen=True, slots=True, kw_only=True)
class House:
    pack: Pack
    hand: int
    target: int
    """The score that ends the game. Every score has reached 0 after one hand."""
    draws_at_will: bool = False
    draws_until_fit: bool = False
    calls: bool = False
    stacking: Stacking = "off"
    jump_in: bool = False
    hands_move: bool = False
    strict_fours: bool = False

    def power_of(self, card: Card) -> Power | None:
        power = self.pack.kinds[card].power
        return None if power in ("swap", "rotate") and not self.hands_move else power


class Debt(NamedTuple):
    """Cards that a seat is about to draw."""

    seat: int
    cards: int | None
    """None for as many as it takes to find one that fits."""


class DrawFour(NamedTuple):
    """One that is open to a challenge."""

    seat: int
    on_suit: str
    kept: int
    """How many cards its player then had left. Any drawn for a missed call come after them."""


class Deed(NamedTuple):
    seat: int
    did: Did
    move: str | None = None
    cards: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Shed(Holding):
    house: House
    in_play: bool = False
    """A hand is dealt, and not yet scored."""
    discards: Pile = ()
    """The top one last."""
    suit: str = ""
    turn: int = 0
    direction: int = 1
    has_drawn: bool = False
    """The seat on turn has drawn, and what it drew is the last card in its hand."""
    penalty: int = 0
    draw_four: DrawFour | None = None
    passes: int = 0
    """In succession, and with nothing to draw."""
    restocks: int = 0
    pending: tuple[Event | Debt, ...] = ()
    """What the last move has yet to bring about, in order."""
    deeds: tuple[Deed, ...] = ()
    last_hand: HandScored | None = None

    @property
    def top(self) -> Kind:
        return self.house.pack.kinds[self.discards[-1]]

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.discards) > 1

    @property
    def is_played_out(self) -> bool:
        return not all(self.hands) or self.passes == self.seats

    @property
    def is_waiting(self) -> bool:
        """For a player, and not for something that follows by itself."""
        return self.in_play and not self.pending and not self.is_played_out

    def noting(self, deed: Deed) -> tuple[Deed, ...]:
        return (*self.deeds[1 - REMEMBERED :], deed)
