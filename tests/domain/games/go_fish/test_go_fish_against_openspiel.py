"""Our deals, played here and in OpenSpiel at once. It knows ranks alone, and its seat 0 begins.

It replaces a book that is dealt, which none of these deals has. And when an asker is left with
nobody to ask, the next card there goes to an empty hand and here to the asker, so the games part.
"""

from random import Random

import pytest

from domain.cards.deck import RANKS
from domain.tables.events import Drawn
from tests.support.tables import Seated

GAMES = 20


def action(move, seats):
    _, other, rank = move.split()
    return (int(other) - 1) % seats * len(RANKS) + RANKS.index(rank)


def give(theirs, cards):
    for card in cards:
        assert theirs.is_chance_node(), theirs
        theirs.apply_action(RANKS.index(card[0]))


def played_alike(game, theirs, chooser):
    """Whether that was so to the very end."""
    seats = game.state.seats
    while not game.outcome:
        (asker,) = game.turn
        assert asker == (theirs.current_player() + 1) % seats
        assert sorted(action(move, seats) for move in game.moves()) == theirs.legal_actions()
        move, state = chooser.choice(game.moves()), game.state
        theirs.apply_action(action(move, seats))
        for event in game.play(move):
            if isinstance(event, Drawn):
                if not state.others_with_cards(asker) and event.seat == asker:
                    return False
                give(theirs, event.secrets[0].data["drawn"])
            state = game.rules.evolve(state, event)
    return True


@pytest.mark.parametrize("seats", [2, 3, 4, 6])
def test_questions_turns_and_books_agree(pyspiel, seats):
    finished = 0
    for seed in range(GAMES):
        game = Seated("go-fish", seats, seed=seed)
        hands = game.events[0].hands
        terms = {"players": seats, "initial_cards": len(hands[0])}
        theirs = pyspiel.load_game("go_fish", terms).new_initial_state()
        give(theirs, (card for hand in (*hands[1:], hands[0]) for card in hand))
        if played_alike(game, theirs, Random(seed)):
            assert theirs.is_terminal()
            books = [int(line.split(":")[1]) for line in str(theirs).splitlines() if ":" in line]
            assert game.view()["scores"] == [books[-1], *books[:-1]]
            finished += 1
    assert finished > GAMES // 2
