"""Deadwood, knocks and showdowns, against OpenSpiel, whose players meld and lay off by hand."""

from random import Random

from domain.cards.deck import DECK
from domain.games.gin_rummy.melds import best_layout
from tests.support.tables import Seated

TAKE, PASS, KNOCK = 52, 54, 55


def theirs(card):
    return "SCDH".index(card[1]) * 13 + "A23456789TJQK".index(card[0])


def close_cards(chooser, count):
    """From seven neighbouring ranks, so that melds are many and overlap."""
    lowest = chooser.randrange(7)
    return chooser.sample([card for card in DECK if 0 <= theirs(card) % 13 - lowest < 7], count)


def least_for_the_knocker(state, known, done=frozenset()):
    """Over every way in which the other player can lay off and meld, each tried in one order."""
    if state.is_terminal():
        return state.returns()[0]
    if done not in known:
        known[done] = min(
            least_for_the_knocker(state.child(action), known, done | {action})
            for action in state.legal_actions()
        )
    return known[done]


def test_deadwood_agrees(pyspiel):
    utils, chooser = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), Random("deadwood")
    for number in range(600):
        hand = close_cards(chooser, 10) if number % 3 else chooser.sample(DECK, 10)
        assert best_layout(hand).count == utils.min_deadwood(list(map(theirs, hand))), hand


def test_the_cards_to_knock_with_agree_and_no_defence_beats_the_one_chosen(pyspiel):
    their_game, chooser, results = pyspiel.load_game("gin_rummy"), Random("knocks"), []
    utils = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    while len(results) < 80:
        dealt = tuple(close_cards(chooser, 21))
        if best_layout(dealt[:10]).count + best_layout(dealt[10:20]).count > 45:
            continue
        state = their_game.new_initial_state()
        for action in (*map(theirs, dealt), TAKE):
            state.apply_action(action)
        held = {"hands": (dealt[:10], dealt[10:20]), "stock": (dealt[20], "?", "?")}
        game = Seated("gin-rummy", turn=0, **held)
        game.play("draw")
        knocks = [move for move in game.moves() if move.startswith("knock")]
        assert bool(knocks) == (KNOCK in state.legal_actions()), dealt
        if not knocks:
            continue
        state.apply_action(KNOCK)
        assert sorted(theirs(move[-2:]) for move in knocks) == state.legal_actions(), dealt
        _, laid_down, _, scored, *_ = game.play(knock := chooser.choice(knocks))
        state.apply_action(theirs(knock[-2:]))
        for meld in laid_down.melds:
            # It knows no run longer than five.
            for part in (meld[:3], meld[3:]) if len(meld) > 5 else (meld,):
                state.apply_action(KNOCK + 1 + utils.meld_to_int(list(map(theirs, part))))
        state.apply_action(PASS)
        knockers, defenders = game.state.scores
        # There, equal deadwood is no undercut and scores nothing.
        expected = 0 if defenders == 25 else knockers - defenders
        assert least_for_the_knocker(state, {}) == expected, dealt
        results.append(scored.result)

    assert set(results) == {"knock", "undercut", "gin"}
