"""Hearts, by passing the dangerous cards, ducking, and unloading points when out of a suit."""

from collections.abc import Sequence

from domain.cards.deck import DECK, Card
from domain.games.tricks.hearts import PASSED, QUEEN, penalty
from domain.games.tricks.ranking import NO_TRUMPS
from workers.bots.tables.trick_play import Play, of_suit
from workers.bots.tables.turns import Turn

_BIG_SPADES = (QUEEN, "KS", "AS")
_ENOUGH_GUARDS = 4
"""With so many lower spades, the big ones are seldom forced out."""


def choose(turn: Turn) -> str:
    if turn.state["phase"] == "pass":
        worst = sorted(turn.hand, key=lambda card: _danger(card, turn.hand))[-PASSED:]
        return " ".join(["pass", *sorted(worst, key=NO_TRUMPS.held_order)])
    is_whole_pack = len(turn.state["scores"]) == 4
    play = Play(turn, (card for card in DECK if is_whole_pack or card != "2D"))
    if not play.trick:
        return min(play.legal, key=lambda card: _risk_of_leading(card, play))
    if play.alike(play.trick[0], play.legal):
        return _following(play, is_first_trick=not turn.state["tricks"])
    is_queen_about = QUEEN in play.out or QUEEN in play.hand
    return max(play.legal, key=lambda c: (c == QUEEN, _danger(c, play.hand, is_queen_about)))


def _danger(card: Card, hand: Sequence[Card], is_queen_about: bool = True) -> float:
    height, suit = NO_TRUMPS.height(card), of_suit(hand, card[1])
    if card[1] == "S" and is_queen_about:
        guards = [spade for spade in suit if spade not in _BIG_SPADES]
        is_exposed = card in _BIG_SPADES and len(guards) < _ENOUGH_GUARDS
        return 30 - _BIG_SPADES.index(card) if is_exposed else height / 4
    return height + 2 * (card[1] == "H") - len(suit) / 2


def _risk_of_leading(card: Card, play: Play) -> float:
    rivals = len(play.alike(card, play.out))
    if card == QUEEN or (card in _BIG_SPADES and QUEEN in play.out):
        return 3
    if not rivals:
        return 2
    risk = 1 - play.out_above(card) / rivals
    if card[1] == "S" and any(big in play.hand for big in _BIG_SPADES):
        return risk + 0.5
    # Low spades drive out the queen.
    return risk - 0.5 if card[1] == "S" and QUEEN in play.out else risk


def _following(play: Play, *, is_first_trick: bool) -> Card:
    if QUEEN in play.legal:
        if QUEEN not in play.winners:
            return QUEEN
        play.legal.remove(QUEEN)
    if is_first_trick or (play.is_last and not penalty([*play.trick, play.legal[-1]])):
        # The trick costs nothing, so it is the moment to be rid of a high card.
        return play.legal[-1]
    return play.to_lose()
