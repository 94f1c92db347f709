"""A trick-taking game as it stands, and the events that all of them have."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self, TypeVar

from domain.cards.deck import Card
from domain.events import Event
from domain.games.tricks.ranking import NO_TRUMPS, Ranking
from domain.tables.events import Pile, Scored
from domain.tables.hands import Holding

Phase = Literal["pass", "bid", "discard", "play", "scored"]


@dataclass(frozen=True, slots=True, kw_only=True)
class TrickWon(Event):
    name = "trick_won"

    seat: int
    cards: Pile
    """From the lead."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DealScored(Scored):
    name = "deal_scored"

    tricks_won: tuple[int, ...]
    """By seat."""


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    cards: Pile
    winner: int


@dataclass(frozen=True, slots=True)
class Row:
    """One deal on the score sheet, with each part by seat."""

    bids: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal(Holding):
    length: int
    """The setting: a score to reach, or a number of deals."""
    phase: Phase = "scored"
    turn: int = 0
    ranking: Ranking = NO_TRUMPS
    turned: Card | None = None
    """The card that was turned up after dealing, wherever it has gone since."""
    bids: tuple[int | None, ...]
    leader: int | None = None
    trick: Pile = ()
    tricks: tuple[Trick, ...] = ()
    """Those of this deal that are complete."""
    last_trick: Trick | None = None
    """It outlasts its deal, so that the final trick can still be seen."""
    sheet: tuple[Row, ...] = ()

    @classmethod
    def before_the_first(cls, seats: int, length: int) -> Self:
        return cls(scores=(0,) * seats, hands=((),) * seats, bids=(None,) * seats, length=length)

    @property
    def dealer(self) -> int:
        return max(self.deal - 1, 0) % self.seats

    @property
    def eldest(self) -> int:
        """The seat on the dealer's left."""
        return self.left_of(self.dealer)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(self.seats)))

    def is_broken(self, suit: str) -> bool:
        """Whether a trick of this deal has had a card of the suit in it."""
        return any(card[1] == suit for trick in self.tricks for card in trick.cards)

    def worth(self, points: Iterable[int]) -> DealScored:
        return DealScored(deal=self.deal, tricks_won=self.tricks_won, points=tuple(points))


DealT = TypeVar("DealT", bound=Deal)
