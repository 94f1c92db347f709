from random import Random

import pytest

from domain.boards.openings import OPENINGS
from tests.support.boards import Refereed, why_illegal
from tests.support.playing import Playing, types

THREE = "h8 h9 h10"
FOUR_WITH_SWAPS = "h8 white h9 black h10 white h7"
TEN = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"


def game_of(opening):
    return "gomoku" if opening.startswith("swap") else "renju"


def after(opening, moves):
    return Refereed(game_of(opening), moves, opening=opening)


def script(text):
    """Pairs of a seat and its move, from `0:h8 1:black`."""
    return [(int(step[0]), step[2:]) for step in text.split()]


@pytest.mark.parametrize(
    ("opening", "steps", "seat_0_holds", "then"),
    [
        ("pro", "0:h8 1:a1 0:k8", "black", 1),
        ("long-pro", "0:h8 1:a1 0:l8", "black", 1),
        ("swap", "0:a1 0:b5 0:o15 1:white", "black", 1),
        ("swap", "0:a1 0:b5 0:o15 1:black", "white", 0),
        ("swap2", "0:a1 0:b5 0:o15 1:black", "white", 0),
        ("swap2", "0:a1 0:b5 0:o15 1:extend 1:c3 1:d9 0:black", "black", 1),
        ("swap2", "0:a1 0:b5 0:o15 1:extend 1:c3 1:d9 0:white", "white", 0),
        ("rif", "0:h8 1:h9 0:h10 1:black", "white", 0),
        ("sakata", "0:h8 1:h9 0:h10 1:black 0:a1 1:k11", "white", 0),
        (
            "tarannikov",
            "0:h8 1:black 0:h9 1:black 1:h10 0:black 1:k8 0:white 1:l8 0:white",
            "white",
            0,
        ),
        ("rif-pair", "0:h8 0:h9 0:h10 1:black 0:a1 1:b2 1:c3 0:c3", "white", 0),
        ("yamaguchi", "0:h8 0:h9 0:h10 0:3 1:white 1:a1 0:b2 0:c3 0:d4 1:b2", "black", 1),
        ("soosyrv-8", "0:h8 0:h9 0:h10 1:white 1:a1 1:1 0:white 1:b2 0:b2", "white", 0),
        (
            "taraguchi-10",
            "0:h8 1:white 1:h9 0:black 0:h10 1:white 1:h7 0:white 1:l8 0:black",
            "black",
            1,
        ),
        (
            "taraguchi-10",
            "0:h8 1:white 1:h9 0:black 0:h10 1:white 1:h7 0:offer "
            + " ".join(f"0:{point}" for point in TEN.split())
            + " 1:a7",
            "black",
            1,
        ),
    ],
)
def test_each_step_is_owed_by_its_seat_and_then_white_plays_freely(
    opening, steps, seat_0_holds, then
):
    game = Playing(game_of(opening), {"opening": opening})

    for seat, move in script(steps):
        assert game.match.turn == [seat]
        assert game.view()["opening"]["name"] == opening
        game.send(seat, "move", move=move)

    view = game.view()
    assert (view["opening"], view["to_move"], game.match.turn) == (None, "white", [then])
    assert view["colours"][0] == seat_0_holds
    assert len(view["points"]["black"]) == len(view["points"]["white"]) + 1
    assert len(game.legal(then).moves) == 225 - view["plies"]
    assert after(opening, [move for _, move in script(steps)]).view == view


@pytest.mark.parametrize(
    ("opening", "moves", "points", "barred"),
    [
        ("pro", "", 1, "h9"),
        ("pro", "h8 h9", 200, "j10"),
        ("long-pro", "h8 h9", 176, "k11"),
        ("rif", "h8", 8, "h10"),
        ("rif", "h8 h9", 23, "h11"),
        ("sakata", f"{THREE} white a1", 46, "l8"),
        ("tarannikov", "h8 white h9 black h10 white", 46, "l8"),
        ("tarannikov", f"{FOUR_WITH_SWAPS} black", 77, "m8"),
        ("yamaguchi", "h8", 8, "h10"),
        ("soosyrv-8", "h8 h9", 23, "h11"),
        ("taraguchi-10", f"{FOUR_WITH_SWAPS} white", 77, "m8"),
    ],
)
def test_a_stone_keeps_to_its_zone(opening, moves, points, barred):
    assert len(after(opening, moves).moves) == points
    assert why_illegal("renju", f"{moves} {barred}", opening=opening) == "opening_zone"


@pytest.mark.parametrize(
    ("opening", "moves", "choices"),
    [
        ("swap", THREE, ["black", "white"]),
        ("swap2", THREE, ["black", "white", "extend"]),
        ("taraguchi-10", FOUR_WITH_SWAPS, ["black", "white", "offer"]),
        ("yamaguchi", THREE, [f"declare {n}" for n in range(1, 13)]),
        ("soosyrv-8", f"{THREE} white a1", [f"declare {n}" for n in range(1, 9)]),
    ],
)
def test_a_pending_choice_is_a_move_and_never_a_pass(opening, moves, choices):
    game = after(opening, moves)

    assert (game.moves, game.view["passes"]) == (choices, [])
    assert why_illegal(game_of(opening), f"{moves} o1", opening=opening) == "choice_owed"


def test_a_choice_has_an_event_of_its_own_and_is_no_ply():
    game = Playing("renju", {"opening": "yamaguchi"})

    events = game.play(*THREE.split(), " DECLARE 2", "Black")

    assert types(events) == ["move_played"] * 3 + ["choice_made"] * 2
    assert [event["data"]["move"] for event in events[3:]] == ["declare 2", "black"]
    assert (game.view()["plies"], game.view()["opening"]["declared"]) == (3, 2)


@pytest.mark.parametrize("second", ["g8", "i8"])
def test_no_two_candidates_may_be_alike(second):
    moves = f"{THREE} white h7 g8"

    assert second not in after("rif-pair", moves).moves
    assert why_illegal("renju", f"{moves} {second}", opening="rif-pair") == "equivalent_candidate"


def test_mirror_images_are_different_candidates_once_the_stones_are_lopsided():
    assert "i8" in after("rif-pair", f"{THREE} white g7 g8").moves


def test_white_picks_one_candidate_and_the_rest_vanish():
    moves = f"{THREE} white h7 g8 a1"

    offered = after("rif-pair", moves)

    assert offered.view["opening"] == {
        "name": "rif-pair",
        "asks": "pick",
        "declared": 2,
        "candidates": ["a1", "g8"],
    }
    assert sorted(offered.moves) == ["a1", "g8"]
    assert why_illegal("renju", f"{moves} b2", opening="rif-pair") == "not_a_candidate"
    assert after("rif-pair", f"{moves} a1").view["points"]["black"] == ["a1", "h8", "h10"]


def test_the_result_goes_to_the_seat_that_holds_the_colour_after_a_swap():
    assert after("swap", "a1 a9 b1 black b9 c1 c9 d1 d9 e1").result == ((1,), "line")


def test_choices_are_taken_back_like_moves():
    game = Playing("renju", {"opening": "soosyrv-8"}, seats=["me", "me"])
    views = []
    for move in f"{THREE} black a1 2 white b2 c3 c3".split():
        views.append(game.view())
        game.play(move)

    for view in reversed(views):
        game.send(0, "take_back")
        assert game.view() == view


@pytest.mark.parametrize("opening", OPENINGS)
def test_a_client_that_picks_at_random_gets_through_on_the_smallest_board(opening):
    for seed in range(6):
        game = Playing(game_of(opening), {"opening": opening, "size": 9, "star_blocks": True})
        chooser = Random(seed)
        while game.view()["opening"]:
            game.play_one_at_random(chooser)

        assert game.verify().match.state == game.match.state
