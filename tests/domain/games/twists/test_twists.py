from random import Random

import pytest

from domain.games.twists import GAMES
from tests.support.boards import Refereed, board_of, perft, refusal, why_illegal
from tests.support.playing import Playing
from tests.support.shuffled_play import check_random_match

FOUR_ON_TOP = "black=a6,b6,c6,d6"


def five(moves=(), start=None, **settings):
    return Refereed("twist-five", moves, start, **settings)


def test_perft_matches_the_published_series_for_pentago():
    board = board_of("twist-five")

    assert [perft(board, board.start(), depth) for depth in (1, 2)] == [288, 80640]


@pytest.mark.parametrize(
    ("slug", "move", "lands"),
    [
        ("twist-five", "a6/0cw", "c6"),
        ("twist-five", "a6/0ccw", "a4"),
        ("twist-five", "e6/1cw", "f5"),
        ("twist-five", "a2/2cw", "b3"),
        ("twist-five", "f1/3ccw", "f3"),
        ("twist-five", "b5/0cw", "b5"),
        ("twist-five", "a6/3cw", "a6"),
        ("twist-four", "a4/0cw", "b4"),
        ("twist-four", "d1/3cw", "c1"),
        ("twist-four", "c4/1ccw", "c3"),
    ],
)
def test_a_twist_turns_one_quadrant_a_quarter(slug, move, lands):
    game = Refereed(slug, move)

    assert (game.view["points"]["black"], game.view["plies"], game.turn) == ([lands], 1, (1,))


def test_both_colours_turn_with_their_quadrant():
    assert five("a6/3cw b6/0cw").view["diagram"] == "black=c6 white=c5 turn=black"


@pytest.mark.parametrize(
    "text", ["C3 / 1 CCW", "c3-1l", "c31acw", "c3 tr anti-clockwise", "c3, top right, left"]
)
def test_other_spellings_are_read(text):
    assert five([text]).view["last_move"] == "c3/1ccw"


@pytest.mark.parametrize("text", ["c3/4cw", "c3/1", "c3/cw", "g1/0cw", "c30", "0cw"])
def test_an_unreadable_twist_is_answered_with_the_notation(text):
    refused = refusal("twist-five", text)

    assert refused.code == "unreadable_move"
    assert "0 top left" in refused.detail


def test_the_twist_is_compulsory_and_the_stone_needs_an_empty_cell():
    assert why_illegal("twist-five", "c3") == "twist_owed"
    assert why_illegal("twist-five", "b5/0cw b5/1cw") == "point_occupied"


@pytest.mark.parametrize("move", ["e6", "e6/0cw"])
def test_a_line_made_by_placing_wins_before_any_twist(move):
    game = five(move, FOUR_ON_TOP)

    assert (game.result, game.view["last_move"]) == (((0,), "line"), "e6")
    assert game.view["decisive"] == game.view["points"]["black"] == ["a6", "b6", "c6", "d6", "e6"]


def test_a_winning_stone_is_listed_once_with_no_twist():
    assert [move for move in five(start=FOUR_ON_TOP).moves if "e6" in move] == ["e6"]


def test_a_twist_that_completes_the_movers_line_wins():
    assert five("d4/1cw", "black=a6,b6,c6,d5").result == ((0,), "line")


def test_a_twist_that_completes_only_the_opponents_line_loses():
    assert five("a1/1cw", "white=a6,b6,c6,d5,d4").result == ((1,), "line")


def test_a_twist_that_completes_a_line_for_each_colour_draws():
    game = five("a1/1cw", "black=a6,b6,c6,d5,d4 white=a4,b4,c4,f5,f4")

    assert game.result == ((), "both-lines")
    assert len(game.view["decisive"]) == 10


def test_six_in_a_row_and_a_short_diagonal_win_but_a_line_does_not_wrap():
    assert five("c6", "black=a6,b6,d6,e6,f6").result == ((0,), "line")
    assert five("f5", "black=b1,c2,d3,e4").result == ((0,), "line")
    assert five("b5/2cw", "black=d6,e6,f6,a5").outcome is None


@pytest.mark.parametrize(
    ("twist", "result"), [("0cw", ((), "board-full")), ("3cw", ((1,), "line"))]
)
def test_the_last_stone_is_still_followed_by_its_twist(twist, result):
    start = "black=a4,b4,a3,b3,d4,a2,c2 white=c4,c3,d3,b2,a1,b1,d2,d1"

    assert Refereed("twist-four", f"c1/{twist}", start).result == result


def test_a_lost_turn_leaves_the_board_as_it_was():
    game = five("a6/0cw forfeit")

    assert game.view["diagram"] == "black=c6 white= turn=black"


def test_a_take_back_undoes_the_stone_and_its_twist():
    game = Playing("twist-five", seats=["me", "me"])
    game.play("a6/0cw", "b6/0cw")

    game.send(0, "take_back")

    assert game.view()["diagram"] == "black=c6 white= turn=white"


def test_only_twist_five_has_a_free_turn():
    head_start = {"colour": "black", "free_turns": 1}

    assert five("b5/0cw e5/0cw", head_start=head_start).view["points"]["black"] == ["b5", "e5"]
    assert refusal("twist-four", head_start=head_start).code == "unknown_field"


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules):
    chooser = Random(rules.slug)
    for _ in range(8):
        check_random_match(rules, chooser)
