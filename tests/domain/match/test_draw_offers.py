import pytest

from domain.rules import Outcome
from tests.support.choosing import options
from tests.support.playing import types
from tests.support.tally import TallyRules, tally


@pytest.fixture
def game():
    """Seat 0 is on turn, and has offered a draw."""
    game = tally(TallyRules(draw_offers=True))
    game.send(0, "offer_draw")
    return game


def draw_options(game, number):
    return [option for option in options(game, number) if "draw" in option]


def test_an_offer_is_an_option_for_the_other_seat_and_not_a_duty(game):
    assert game.match.turn == [0]
    assert draw_options(game, 0) == []
    assert draw_options(game, 1) == ["accept_draw", "decline_draw"]


def test_an_offer_outlasts_the_offerers_own_move(game):
    game.play("on")

    assert types(game.send(1, "accept_draw")) == ["draw_accepted", "match_ended"]
    assert (game.match.status, game.match.outcome) == ("finished", Outcome((), "agreement"))
    assert game.verify().whole


def test_an_offer_lapses_when_the_other_player_moves(game):
    game.play("on", "on")

    assert game.refused(1, "accept_draw").code == "no_offer"
    assert draw_options(game, 1) == ["offer_draw"]


def test_a_declined_offer_is_gone(game):
    assert types(game.send(1, "decline_draw")) == ["draw_declined"]

    assert game.refused(1, "accept_draw").code == "no_offer"


def test_nobody_answers_their_own_offer(game):
    assert game.refused(0, "accept_draw").code == "no_offer"
    assert game.refused(0, "decline_draw").code == "no_offer"


def test_only_one_offer_stands_at_a_time(game):
    assert game.refused(0, "offer_draw").code == "offer_stands"
    assert "accept_draw" in game.refused(1, "offer_draw").detail


def test_a_declined_player_may_offer_again_only_after_a_move(game):
    game.send(1, "decline_draw")
    assert game.refused(0, "offer_draw").code == "already_offered"

    game.play("on")

    assert types(game.send(0, "offer_draw")) == ["draw_offered"]


def test_a_game_without_agreed_draws_neither_lists_nor_takes_an_offer():
    game = tally()

    assert draw_options(game, 0) == []
    assert game.refused(0, "offer_draw").code == "not_in_this_game"
