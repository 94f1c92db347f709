"""The events that table games share. A hand or a stock is only ever in a sealed part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from domain.events import Event, MovePlayed, Secret

Pile = tuple[str, ...]
"""Cards or tiles. The top of a stock is its first."""

NOBODY: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatRetired(Event):
    name = "seat_retired"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Dealt(Event):
    """Each hand is sealed to its seat, and the rest of the pack to nobody."""

    name = "dealt"

    deal: int
    """From 1. The pack was shuffled under the label `deal/` and this number."""
    face_up: Pile = ()

    @classmethod
    def of(
        cls,
        deal: int,
        hands: Sequence[Sequence[str]],
        stock: Sequence[str],
        face_up: Sequence[str] = (),
    ) -> Self:
        held = (Secret((seat,), {"hand": tuple(hand)}) for seat, hand in enumerate(hands))
        secrets = (*held, Secret(NOBODY, {"stock": tuple(stock)}))
        return cls(deal=deal, face_up=tuple(face_up), secrets=secrets)

    @property
    def hands(self) -> tuple[Pile, ...]:
        return tuple(tuple(secret.data["hand"]) for secret in self.secrets[:-1])

    @property
    def stock(self) -> Pile:
        return tuple(self.secrets[-1].data["stock"])


@dataclass(frozen=True, slots=True, kw_only=True)
class Drawn(Event):
    """A seat takes from the top of the stock. The others learn how many, and what it shows them."""

    name = "drawn"

    seat: int
    count: int
    shown: Pile = ()

    @classmethod
    def of(cls, seat: int, cards: Sequence[str], shown: Sequence[str] = ()) -> Self:
        secret = Secret((seat,), {"drawn": tuple(cards)})
        return cls(seat=seat, count=len(cards), shown=tuple(shown), secrets=(secret,))


@dataclass(frozen=True, slots=True, kw_only=True)
class Restocked(Event):
    """The stock is made anew, in an order that nobody sees."""

    name = "restocked"

    count: int

    @classmethod
    def of(cls, stock: Sequence[str]) -> Self:
        return cls(count=len(stock), secrets=(Secret(NOBODY, {"stock": tuple(stock)}),))

    @property
    def stock(self) -> Pile:
        return tuple(self.secrets[0].data["stock"])


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnEnded(Event):
    name = "turn_ended"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Scored(Event):
    """The end of a deal. A game names it, and adds what the points were for."""

    deal: int
    points: tuple[int, ...]
    """By seat: what it adds to its score. Partners each have their pair's."""


TABLE_EVENTS: tuple[type[Event], ...] = (MovePlayed, SeatRetired)
"""Those that `TableRules` itself records."""
