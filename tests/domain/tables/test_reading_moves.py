"""Whatever a player types is played or refused, and never breaks the rules' code."""

from random import Random

import pytest

from domain.catalogue import standard_catalogue
from tests.support.tables import GAMES, Seated, about, unskilled_move

ODD = ["\x00", "٣", "²", "ß", "İ", "♠", "9" * 4000, "-1", "0", "8", "10", "-", "?", ",", "pass"]


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("hearts", "Q♠\ufe0f", "QS"),
        ("big-two", "9♤, 9♢", "9D 9S"),
        ("euchre", "call ♥\ufe0f", "call H"),
        ("crazy-eights", "8♥ ♠", "8H spades"),
        ("crazy-eights", "10♦\ufe0f", "TD"),
    ],
)
def test_a_suit_may_be_any_of_its_signs(game, typed, move):
    assert standard_catalogue().game(game).read(typed) == move


def mangled(move, words, chooser):
    parts = move.split()
    place, other = chooser.randrange(len(parts)), chooser.choice(chooser.choice([ODD, words]))
    parts[place : place + 1] = chooser.choice([[], [other], [parts[place], other]])
    return " ".join(parts)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_a_mangled_move_is_refused_briefly_or_else_is_read_as_one_that_stands(rules):
    game, chooser, words = Seated(rules.slug, settings=about(rules, "SHORTEST")), Random(0), []
    while not game.outcome and len(game.events) < 150:
        seat = game.turn[0]
        move = unskilled_move(rules, game.state, seat, game.moves(), chooser)
        words += move.split()
        for text in (mangled(move, words, chooser) for _ in range(5)):
            if refusal := game.refusal(text):
                assert len(refusal.detail) < 400
            else:
                move = rules.read(text)
                assert game.refusal(move) is None
        game.play(move)
