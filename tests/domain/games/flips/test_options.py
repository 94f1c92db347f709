from random import Random

import pytest

from domain.games.flips import GAMES
from tests.support.boards import Refereed, refusal
from tests.support.playing import Playing
from tests.support.shuffled_play import check_random_match


@pytest.mark.parametrize(
    ("odds", "corners"),
    [(1, {"a1"}), (2, {"a1", "h8"}), (3, {"a1", "h8", "h1"}), (4, {"a1", "h8", "h1", "a8"})],
)
def test_odds_are_corners_in_a_set_order(odds, corners):
    game = Refereed("reversi", head_start={"colour": "white", "odds": odds})

    assert set(game.view["points"]["white"]) == {"d4", "e5"} | corners
    assert game.view["to_move"] == "black"


def test_corner_odds_stand_while_the_centre_is_laid_and_the_match_is_not_rated():
    game = Playing("classic-reversi", {"head_start": {"colour": "black", "odds": 1}})

    assert game.view()["diagram"] == "black=a1 white= turn=black"
    assert game.events("match_created")[0]["data"]["unrated"] == "head start"


@pytest.mark.parametrize(
    ("slug", "settings"),
    [
        ("anti-reversi", {"head_start": {"colour": "black", "odds": 1}}),
        ("honeycomb", {"head_start": {"colour": "black", "odds": 1}}),
        ("honeycomb", {"centre": "laid"}),
        ("reversi", {"head_start": {"colour": "black", "free_turns": 1}}),
        ("reversi", {"resizing": True}),
        ("reversi", {"length_limit": "half"}),
    ],
)
def test_a_game_has_only_the_settings_that_its_row_offers(slug, settings):
    assert refusal(slug, **settings).code == "unknown_field"


def test_a_free_turn_lays_a_second_centre_disc():
    head_start = {"colour": "black", "free_turns": 1}

    game = Refereed("classic-reversi", "d4 e5 d5 e4", head_start=head_start)

    assert game.view["diagram"] == "black=d4,e4,e5 white=d5 turn=white"


def test_a_free_turn_is_refused_with_the_fixed_centre_where_it_would_win_outright():
    head_start = {"colour": "black", "free_turns": 1}

    assert Refereed("reversi", "d3 forfeit f6").outcome.score == (6, 0)
    assert refusal("classic-reversi", centre="fixed", head_start=head_start).code == "bad_settings"


def test_lost_turns_end_nothing():
    game = Refereed("reversi", "forfeit forfeit")

    assert (game.outcome, game.view["plies"], game.turn) == (None, 2, (0,))


def test_a_lost_turn_comes_straight_back_if_the_opponent_is_stuck():
    game = Refereed("reversi", "forfeit forfeit", "black=a1 white=b1")

    assert (game.outcome, game.moves) == (None, ["c1"])


def grown(game, size):
    game.send(0, "offer_resize", size=size)
    game.send(1, "accept_resize")
    return game.view()


def test_mini_reversi_grows_about_its_centre_and_has_new_moves_there():
    game = Playing("mini-reversi", {"resizing": True})
    game.play("b1")
    assert game.legal(1).moves == ["a1", "c1", "a3"]
    game.play("a1", "a2")

    view = grown(game, 6)

    assert view["diagram"] == "black=b3,c2,c3,c4,d3 white=b2,d4 turn=white"
    assert game.legal(1).moves == ["d2", "b4"]
    game.play("b4")
    assert "a5" in game.legal(0).moves
    assert grown(game, 8)["plies"] == 4
    assert game.replayed() == game.match


def test_a_centre_that_is_being_laid_stays_the_centre():
    game = Playing("mini-reversi", {"resizing": True, "centre": "laid"})
    game.play("b2")

    assert grown(game, 6)["points"]["black"] == ["c3"]
    assert game.legal(1).moves == ["d3", "c4", "d4"]


def test_mini_reversi_never_shrinks_and_does_not_grow_with_corner_odds():
    game = Playing("mini-reversi", {"resizing": True, "size": 6})
    odds = {"colour": "black", "odds": 1}

    assert game.refused(0, "offer_resize", size=4).code == "bad_size"
    assert refusal("mini-reversi", resizing=True, head_start=odds).code == "bad_settings"


def test_a_take_back_turns_the_discs_back_and_undoes_the_skip_that_followed():
    game = Playing("reversi", seats=["me", "me"])
    game.play("d3", "c3", "b3", "b2", "f5", "a3", "a1")
    before = game.view()
    game.play("c1")

    game.send(0, "take_back")

    assert game.view() == before


def test_a_turn_can_be_spent_in_a_corner_only_where_that_flanks():
    flanking = Refereed("reversi", start="black=c1 white=b1", skip=True)

    assert flanking.options == [{"type": "skip_turn"}]
    assert Refereed("reversi", skip=True).options == []


def test_a_length_limit_draws_grand_reversi():
    game = Playing("grand-reversi", {"length_limit": "half"})

    assert game.play_out(Random(1)).reason == "length"
    assert game.view()["plies"] == 50


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules):
    chooser = Random(rules.slug)
    for _ in range(5):
        check_random_match(rules, chooser)
