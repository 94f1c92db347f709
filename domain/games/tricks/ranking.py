"""Which suit a card belongs to, and which card takes a trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.cards.deck import Card

RISING = "23456789TJQKA"
HELD_SUITS = "CDSH"
"""The order of a sorted hand, in which the colours alternate."""
_OF_THE_SAME_COLOUR = dict(zip("CSDH", "SCHD", strict=True))


@dataclass(frozen=True, slots=True)
class Ranking:
    trumps: str | None = None
    bowers: bool = False
    """The jack of trumps is the highest trump, and the other jack of its colour is the next."""

    def suit(self, card: Card) -> str:
        if self.bowers and card[0] == "J" and _OF_THE_SAME_COLOUR[card[1]] == self.trumps:
            return self.trumps
        return card[1]

    def height(self, card: Card) -> int:
        """Within its suit, from 0 for a two."""
        if self.bowers and card[0] == "J" and self.suit(card) == self.trumps:
            return len(RISING) + (card[1] == self.trumps)
        return RISING.index(card[0])

    def best(self, trick: Sequence[Card]) -> Card:
        """The card that is winning a trick, which begins with the lead."""
        led = self.suit(trick[0])

        def force(card: Card) -> tuple[bool, bool, int]:
            suit = self.suit(card)
            return suit == self.trumps, suit == led, self.height(card)

        return max(trick, key=force)

    def held_order(self, card: Card) -> tuple[int, int]:
        """A key that sorts a hand into rising suits, with trumps last."""
        first = HELD_SUITS.index(self.trumps) + 1 if self.trumps else 0
        return (HELD_SUITS.index(self.suit(card)) - first) % len(HELD_SUITS), self.height(card)


NO_TRUMPS = Ranking()
