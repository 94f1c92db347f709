from random import Random

import pytest

from domain.games.go import GAMES
from domain.time_controls import HOUR_MS
from tests.support.boards import Refereed, refusal
from tests.support.playing import Playing, types
from tests.support.shuffled_play import check_random_match

BY_POST = {"kind": "deadline", "limit_ms": HOUR_MS}
CORNERS = "q16 d4 q4 d16"


@pytest.mark.parametrize(
    ("size", "odds", "points"),
    [
        (19, 2, "q16 d4"),
        (19, 3, "q16 d4 q4"),
        (19, 4, CORNERS),
        (19, 5, f"{CORNERS} k10"),
        (19, 6, f"{CORNERS} d10 q10"),
        (19, 7, f"{CORNERS} d10 q10 k10"),
        (19, 8, f"{CORNERS} d10 q10 k4 k16"),
        (19, 9, f"{CORNERS} d10 q10 k4 k16 k10"),
        (13, 5, "k10 d4 k4 d10 g7"),
        (9, 3, "g7 c3 g3"),
    ],
)
def test_handicap_stones_stand_on_the_star_points_and_white_moves_first(size, odds, points):
    game = Refereed("go", size=size, head_start={"colour": "black", "odds": odds})

    assert set(game.view["points"]["black"]) == set(points.split())
    assert (game.turn, game.view["komi_half_points"]) == ((1,), 1)


def test_white_can_have_the_stones_and_black_then_moves_first():
    game = Refereed("go", head_start={"colour": "white", "odds": 2})

    assert (game.view["diagram"], game.turn) == ("black= white=d4,q16 turn=black", (0,))


@pytest.mark.parametrize(("size", "odds"), [(19, 1), (19, 10), (13, 6), (9, 6)])
def test_a_handicap_must_suit_the_board(size, odds):
    refused = refusal("go", size=size, head_start={"colour": "black", "odds": odds})

    assert (refused.code, refused.facts["field"]) == ("bad_settings", "settings.head_start.odds")


@pytest.mark.parametrize(("moves", "winner"), [("e5 pass pass", 0), ("e5 pass e4 pass pass", 1)])
def test_with_handicap_stones_komi_only_breaks_a_tie(moves, winner):
    game = Refereed("go", moves, head_start={"colour": "black", "odds": 2})

    assert game.outcome.winners == (winner,)


@pytest.mark.parametrize(
    ("moves", "over"), [("e5 pass", False), ("pass pass", False), ("e5 pass pass", True)]
)
def test_a_head_start_pass_is_never_one_of_the_two(moves, over):
    game = Refereed("go", moves, head_start={"colour": "black", "free_turns": 1})

    assert (game.outcome is not None) == over
    assert game.view["komi_half_points"] == 13


def test_a_turn_lost_on_time_is_a_real_pass_and_can_end_the_game():
    game = Playing("go", {"size": 9}, clock=BY_POST)
    game.play("e5", "pass")
    game.wait(HOUR_MS)

    events = game.send(1, "claim_time")

    assert types(events) == ["turn_forfeited", "move_played", "match_ended"]
    assert events[1]["data"] == {"move": "pass", "forced": True}
    assert events[2]["data"] == {"winners": [0], "reason": "territory", "score": [81, 0]}
    assert game.replayed() == game.verify().match == game.match


def test_a_take_back_returns_the_prisoners():
    game = Playing("go", {"size": 9}, seats=["me", "me"])
    game.play("a2", "a1")
    before = game.view()
    game.play("b1")

    game.send(0, "take_back")

    assert game.view() == before


def test_after_a_seat_swap_the_score_and_the_komi_follow_the_colours():
    game = Playing("go", {"size": 9, "seat_swap": True})
    game.play("e5")
    game.send(1, "swap_seats")

    game.play("pass", "pass")

    assert (game.match.outcome.winners, game.match.outcome.score) == ((1,), (0, 81))


def test_pair_go_is_on_nine_by_nine_and_partners_take_turns():
    game = Playing("pair-go")

    events = game.play("e5", "c3", "pass", "g7", "d4")

    assert [event["seat"] for event in events] == [0, 1, 2, 3, 0]
    assert game.view()["diagram"] == "black=d4,e5 white=c3,g7 turn=white"
    assert game.view()["colours"] == ["black", "white", "black", "white"]
    assert game.refused(3, "move", move="a1").code == "not_your_turn"
    assert game.view()["grid"]["columns"] == 9


def test_any_two_passes_end_pair_go_and_partners_share_the_result():
    game = Refereed("pair-go", "e5 pass pass")

    assert (game.outcome.winners, game.outcome.score) == ((0, 2), (81, 0, 81, 0))


def test_only_the_player_to_move_resigns_for_their_team():
    game = Playing("pair-go")
    game.play("e5", "c3")
    assert [seat for seat in range(4) if {"type": "resign"} in game.legal(seat).options] == [2]
    assert game.refused(0, "resign").code == game.refused(1, "abandon").code == "not_your_turn"

    game.send(2, "resign")

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((1, 3), "resign")


def test_pair_go_is_never_rated():
    assert Playing("pair-go").events("match_created")[0]["data"]["unrated"]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules):
    chooser = Random(rules.slug)
    for size in (9, 9, 9, 9, 13):
        check_random_match(rules, chooser, size=size)
