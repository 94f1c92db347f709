"""Oh Hell, by bidding what its cards should take, winning that many, and ducking the rest."""

from domain.cards.deck import DECK, Card
from domain.games.tricks.bidding import tricks_bid
from domain.games.tricks.ranking import NO_TRUMPS, RISING
from workers.bots.tables.trick_play import Play
from workers.bots.tables.turns import Turn


def choose(turn: Turn) -> str:
    state = turn.state
    if state["phase"] == "bid":
        likely = sum(_chance_of_a_trick(card, turn) for card in turn.hand)
        return min(turn.moves, key=lambda move: abs(tricks_bid(move) - likely))
    play = Play(turn, (card for card in DECK if card != state["turned"]))
    is_short = state["tricks_won"][turn.seat] < state["bids"][turn.seat]
    return play.to_win() if is_short else play.to_lose()


def _chance_of_a_trick(card: Card, turn: Turn) -> float:
    rivals, size = len(turn.state["scores"]) - 1, len(turn.hand)
    above = len(RISING) - 1 - NO_TRUMPS.height(card)
    if card[1] == turn.state["trumps"]:
        return (1 - rivals / 40) ** above
    # A side card wins only if its suit is led and followed, which small hands make unlikely.
    return (0.2 + size / 11) * (1 - rivals * size / 50) ** above
