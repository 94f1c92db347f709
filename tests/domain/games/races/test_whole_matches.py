"""Races from the first move to the signed result."""

from random import Random

import pytest

from domain.games.races import GAMES
from tests.support.playing import Playing
from tests.support.shuffled_play import check_random_match

FOR_TWO = [rules for rules in GAMES if rules.seat_counts == (2,)]


def an_eager_move(play, chooser):
    """The longest way forward, with enough chance in it to get out of a rut."""
    board, position = play.stage.board, play.position
    to_go = board.to_go[position.turn]
    moves = board.moves(position)
    return board.write(
        max(moves, key=lambda move: to_go[move[0]] ** 2 - to_go[move[1]] ** 2 + chooser.gauss(0, 4))
    )


@pytest.mark.parametrize(("slug", "seats"), [("halma-party", 4), ("chinese-checkers-party", 3)])
def test_players_who_head_for_their_targets_race_to_a_win(slug, seats):
    game, chooser = Playing(slug, seats=seats), Random(slug)

    while game.match.status == "playing":
        mover = game.on_turn
        game.play(an_eager_move(game.match.state, chooser))

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((mover,), "camp")
    assert game.verify().match == game.match


@pytest.mark.parametrize("length_limit", [None, "half", "three-quarters"])
@pytest.mark.parametrize("rules", FOR_TWO, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules, length_limit):
    check_random_match(rules, Random(f"{rules.slug}/{length_limit}"), length_limit=length_limit)


def test_a_take_back_at_a_group_table_returns_the_turn_and_the_window():
    game = Playing("chinese-checkers-party", seats=["me"] * 3)
    game.play("j14-j13")
    before = game.match.state
    game.play(game.legal(0).moves[0])

    game.send(0, "take_back")

    assert (game.match.state, list(game.match.turn)) == (before, [1])
