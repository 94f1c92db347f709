"""The card sense that the trick-taking games share: what is still out, and how to win or duck."""

from collections.abc import Iterable, Sequence

from domain.cards.deck import DECK, Card
from domain.games.tricks.ranking import Ranking
from workers.bots.tables.turns import Turn


class Play:
    """One seat's turn to play a card."""

    def __init__(self, turn: Turn, pack: Iterable[Card] = DECK, *, bowers: bool = False) -> None:
        state = turn.state
        self.ranking = Ranking(state["trumps"], bowers)
        self.hand = turn.hand
        self.legal = sorted(turn.moves, key=self.worth)
        """From the cheapest."""
        self.trick: list[Card] = state["trick"]
        self.leader: int = state["leader"]
        self.seats = len(state["scores"])
        self._partner = (turn.seat + 2) % self.seats
        played = (card for trick in state["tricks"] for card in trick["cards"])
        seen = {*self.hand, *self.trick, *played}
        self.out = [card for card in pack if card not in seen]
        """What the others may hold."""

    def is_trump(self, card: Card) -> bool:
        return self.ranking.suit(card) == self.ranking.trumps

    def worth(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), self.ranking.height(card)

    def alike(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        """Those of the same suit."""
        suit = self.ranking.suit(card)
        return [other for other in cards if self.ranking.suit(other) == suit]

    def out_above(self, card: Card) -> int:
        """How many better cards of its suit the others may hold."""
        height = self.ranking.height
        return sum(height(other) > height(card) for other in self.alike(card, self.out))

    @property
    def is_last(self) -> bool:
        return len(self.trick) == self.seats - 1

    @property
    def best(self) -> Card:
        return self.ranking.best(self.trick)

    @property
    def partner_is_winning(self) -> bool:
        return (self.leader + self.trick.index(self.best)) % self.seats == self._partner

    @property
    def winners(self) -> list[Card]:
        """The legal cards that beat the trick so far, from the cheapest."""
        return [card for card in self.legal if self.ranking.best([*self.trick, card]) == card]

    def to_win(self) -> Card:
        """The cheapest card that is likely to hold, or else the one that is missed least."""
        if not self.trick:
            masters = [card for card in self.legal if not self.out_above(card)]
            return masters[0] if masters else self.throwaway()
        if not (winners := self.winners):
            return self.throwaway()
        is_ruff = not self.alike(self.trick[0], winners)
        if self.is_last or is_ruff:
            return winners[0]
        return min(winners, key=self.out_above)

    def to_win_for_the_pair(self) -> Card:
        if self.trick and self.partner_is_winning:
            is_ruff = not self.alike(self.trick[0], [self.best])
            if self.is_last or is_ruff or not self.out_above(self.best):
                return self.throwaway()
        return self.to_win()

    def to_lose(self) -> Card:
        """The most dangerous card that cannot win, or else the least likely to."""
        if not self.trick:
            return max(self.legal, key=lambda card: (not self.is_trump(card), self.out_above(card)))
        winners = self.winners
        if losers := [card for card in self.legal if card not in winners]:
            return losers[-1]
        return winners[-1] if self.is_last else winners[0]

    def throwaway(self) -> Card:
        """A low card, and from a short suit, so as to be able to trump it sooner."""

        def loss(card: Card) -> tuple[bool, bool, int]:
            length = len(self.alike(card, self.hand))
            return self.is_trump(card), not self.out_above(card), self.ranking.height(card) + length

        return min(self.legal, key=loss)


def of_suit(cards: Sequence[Card], suit: str) -> list[Card]:
    return [card for card in cards if card[1] == suit]
