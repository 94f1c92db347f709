"""Our deals, played here and in OpenSpiel at once.

OpenSpiel lets a player draw who could play, and names the suit in a move of its own. It values
eights and court cards as we do, but the others by their place in its pack. It is not asked to
restock, so a hand that empties the stock is left there.
"""

from random import Random

import pytest

from domain.games.shedding.packs import playing_cards
from domain.tables.events import Dealt, Drawn
from tests.support.tables import Seated

HANDS = 40


def offered(theirs):
    player = theirs.current_player()
    return {theirs.action_to_string(player, action): action for action in theirs.legal_actions()}


def apply(theirs, *names):
    for name in names:
        theirs.apply_action(offered(theirs)[name])


def spelt(move):
    card, *suit = move.split()
    if move.islower():
        return [move.title()]
    return [f"Play {card[::-1]}", *(f"Nominate suit {name[0].upper()}" for name in suit)]


def dealt_to_both(their_game, seats, seed):
    game, theirs = Seated("crazy-eights", seats, seed=seed), their_game.new_initial_state()
    (dealt,) = game.events
    assert isinstance(dealt, Dealt)
    in_order = [card for each in zip(*dealt.hands, strict=True) for card in each]
    apply(theirs, f"Decide Player {seats - 1} to be the dealer")
    apply(theirs, *(f"Deal {card[::-1]}" for card in (*in_order, *dealt.face_up)))
    return game, theirs


@pytest.mark.parametrize("seats", [2, 3, 5, 7])
def test_legal_cards_turns_and_hand_values_agree(pyspiel, seats):
    their_game = pyspiel.load_game(
        "crazy_eights", {"players": seats, "max_draw_cards": 1, "max_turns": 1000}
    )
    valued = 0
    for seed in range(HANDS):
        (game, theirs), chooser = dealt_to_both(their_game, seats, seed), Random(seed)
        while game.state.stock and not game.state.last_hand:
            assert game.turn == [theirs.current_player()]
            ours, their_moves = {spelt(move)[0] for move in game.moves()}, set(offered(theirs))
            assert ours == (their_moves - {"Draw"} or {"Draw"})
            move = chooser.choice(game.moves())
            drawn = [event for event in game.play(move) if isinstance(event, Drawn)]
            apply(theirs, *spelt(move)[: 1 if game.state.last_hand else None])
            apply(theirs, *(f"Deal {e.secrets[0].data['drawn'][0][::-1]}" for e in drawn))
        if last := game.view()["last_hand"]:
            assert theirs.is_terminal()
            assert last["winners"] == [theirs.returns().index(0)]
            for hand, returned in zip(last["shown"], theirs.returns(), strict=True):
                if hand and all(card[0] in "8JQK" for card in hand):
                    assert sum(playing_cards().kinds[card].points for card in hand) == -returned
                    valued += 1
    assert valued
