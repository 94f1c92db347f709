"""Spades, by counting sure tricks, playing for the contract, and then dodging bags."""

from collections.abc import Sequence

from domain.cards.deck import Card
from domain.games.tricks.ranking import NO_TRUMPS
from workers.bots.tables.trick_play import Play, of_suit
from workers.bots.tables.turns import Turn

_TRICKS = 13
_SIDE_HONOURS = {"A": 0.95, "K": 0.7, "Q": 0.3}
_GUARDS_NEEDED = {"A": 0, "K": 1, "Q": 2, "J": 3}


def choose(turn: Turn) -> str:
    if turn.state["phase"] == "bid":
        return f"bid {_bid(turn) or 'nil'}"
    play, seat, partner = Play(turn), turn.seat, (turn.seat + 2) % 4
    bids, won = turn.state["bids"], turn.state["tricks_won"]
    if not bids[seat]:
        return play.to_lose()
    if not bids[partner] and not won[partner]:
        return _covering(play)
    ours, theirs = (
        sum(bids[n] - won[n] for n in range(side % 2, 4, 2) if bids[n]) for side in (seat, seat + 1)
    )
    # Extra tricks are worth their bags only while they may sink the other pair.
    can_be_set = 0 <= len(play.hand) - theirs <= 1
    return play.to_win_for_the_pair() if ours > 0 or can_be_set else play.to_lose()


def _bid(turn: Turn) -> int:
    partners = turn.state["bids"][(turn.seat + 2) % 4]
    if partners != 0 and _is_nil(turn.hand):
        return 0
    return max(1, min(round(_likely_tricks(turn.hand)), _TRICKS - (partners or 0)))


def _likely_tricks(hand: Sequence[Card]) -> float:
    spades = of_suit(hand, "S")
    honours = sum(len(spades) > _GUARDS_NEEDED.get(card[0], _TRICKS) for card in spades)
    tricks, ruffs = 0.0, 0.0
    for suit in "HDC":
        cards = of_suit(hand, suit)
        ruffs += (1.6, 0.9, 0.3)[len(cards)] if len(cards) < 3 else 0
        for rank in (card[0] for card in cards if card[0] in _SIDE_HONOURS):
            # In a long suit, somebody trumps before the lesser honours are reached.
            if _GUARDS_NEEDED[rank] < len(cards) < 7 - _GUARDS_NEEDED[rank]:
                tricks += _SIDE_HONOURS[rank]
    return tricks + min(len(spades), honours + max(ruffs, len(spades) - 3))


def _is_nil(hand: Sequence[Card]) -> bool:
    """Whether every suit is low enough to be ducked three times."""
    for suit in "SHDC":
        heights = sorted(map(NO_TRUMPS.height, of_suit(hand, suit)))
        if any(height > most for height, most in zip(heights, (4, 7, 9), strict=False)):
            return False
    return len(of_suit(hand, "S")) <= 3


def _covering(play: Play) -> Card:
    """High cards, for a partner who bid nil to go under."""
    if not play.trick:
        return min(play.legal, key=play.out_above)
    has_partner_played = len(play.trick) >= 2
    if has_partner_played or not (winners := play.winners):
        return play.to_win()
    return winners[-1] if play.alike(play.trick[0], winners) else winners[0]
