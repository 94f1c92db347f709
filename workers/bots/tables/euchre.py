"""Euchre, by weighing the hand for each suit, and drawing trumps when its pair called them."""

from collections.abc import Sequence

from domain.cards.deck import Card
from domain.games.tricks.euchre import PACK, TRICKS
from domain.games.tricks.ranking import Ranking
from workers.bots.tables.trick_play import Play
from workers.bots.tables.turns import Turn

_TRUMP_TRICKS = {14: 1.0, 13: 0.85, 12: 0.7, 11: 0.6}
"""By height, from the best jack down to the king."""
_LOW_TRUMP, _SIDE_ACE = 0.5, 0.5
_WORTH_CALLING = 2.2
"""The partner is trusted for the rest of the three tricks."""


def choose(turn: Turn) -> str:
    state = turn.state
    if state["phase"] == "bid":
        best = max((move for move in turn.moves if move != "pass"), key=lambda m: _hope(turn, m))
        return best if _hope(turn, best) >= _WORTH_CALLING or "pass" not in turn.moves else "pass"
    if state["phase"] == "discard":
        return f"discard {_discard(turn.hand, Ranking(state['trumps'], bowers=True))}"
    buried = state["turned"] if state["passes"] >= 4 else state["discard"]
    play = Play(turn, (card for card in PACK if card != buried), bowers=True)
    top = play.legal[-1]
    is_drawing = not play.trick and state["maker"] % 2 == turn.seat % 2 and play.is_trump(top)
    if is_drawing and play.alike(top, play.out) and not play.out_above(top):
        return top
    return play.to_win_for_the_pair()


def _hope(turn: Turn, call: str) -> float:
    """The tricks that this seat expects to bring its pair, with that suit as trumps."""
    ranking, hand = Ranking(call[-1], bowers=True), turn.hand
    turned, dealer = turn.state["turned"], turn.state["dealer"]
    if turned[1] != ranking.trumps:
        return _tricks(hand, ranking)
    if dealer == turn.seat:
        return _tricks([*hand, turned], ranking)
    gift = _tricks([turned], ranking) / 2
    return _tricks(hand, ranking) + (gift if dealer % 2 == turn.seat % 2 else -gift)


def _tricks(cards: Sequence[Card], ranking: Ranking) -> float:
    worths = [
        _TRUMP_TRICKS.get(ranking.height(card), _LOW_TRUMP)
        if ranking.suit(card) == ranking.trumps
        else _SIDE_ACE * (card[0] == "A")
        for card in cards
    ]
    return sum(sorted(worths)[-TRICKS:])


def _discard(hand: Sequence[Card], ranking: Ranking) -> Card:
    suits = [ranking.suit(card) for card in hand]

    def use(card: Card) -> tuple[bool, bool, bool, int]:
        suit = ranking.suit(card)
        is_trump = suit == ranking.trumps
        return (
            is_trump,
            card[0] == "A" and not is_trump,
            suits.count(suit) > 1,
            ranking.height(card),
        )

    return min(hand, key=use)
