"""Our games, played at random here and in OpenSpiel at once."""

from random import Random
from typing import get_args

from domain.games.cribbage.counting import Kind
from tests.support.tables import Seated


def actions(state):
    """By the set of cards that each names, which is empty for its pass."""
    return {frozenset(state.action_to_string(a).split()[1:]): a for a in state.legal_actions()}


def named(move):
    return frozenset(move.split()) - {"discard", "go"}


def scores(state):
    line = next(line for line in str(state).splitlines() if line.startswith("Scores"))
    return tuple(map(int, line.split()[1:]))


def play_deal(game, state, chooser):
    deal, starter = game.state.deal, game.state.stock[0]
    for card in sum(game.state.hands, ()):
        state.apply_action(actions(state)[named(card)])
    while game.state.deal == deal and not game.outcome:
        if state.is_chance_node():
            state.apply_action(actions(state)[named(starter)])
        # It wants a pass from an empty hand, at 31, and again from a seat that has said go.
        while state.current_player() != game.turn[0] or is_behind(game, state):
            state.apply_action(actions(state)[frozenset()])
        assert set(map(named, game.moves())) == set(actions(state)), state
        move = chooser.choice(game.moves())
        game.play(move)
        state.apply_action(actions(state)[named(move)])
    while state.current_player() >= 0 and not game.outcome:
        state.apply_action(actions(state)[frozenset()])


def is_behind(game, state):
    return game.moves() != ["go"] and frozenset() in actions(state)


def test_legal_cards_and_scores_agree_except_that_there_a_crib_may_flush_with_four(pyspiel):
    their_game, chooser, kinds = pyspiel.load_game("cribbage"), Random("cribbage"), set()
    for seed in range(20):
        game, state = Seated("cribbage", seed=seed), their_game.new_initial_state()
        play_deal(game, state, chooser)
        while not game.outcome:
            crib, starter = game.state.last_deal.shows[-1], game.state.last_deal.starter
            suits = {card[1] for card in crib.cards}
            extra = 4 if len(suits) == 1 and starter[1] not in suits else 0
            ours = [n + extra * (seat == crib.seat) for seat, n in enumerate(game.state.scores)]
            assert tuple(ours) == scores(state), game.state.last_deal
            if extra:
                break
            play_deal(game, state, chooser)
        kinds |= {score[0] for event in game.events for score in getattr(event, "scores", ())}

    assert kinds == set(get_args(Kind))
