"""The positions in which the games of draughts differ, and those that others have got wrong."""

import pytest

from tests.support.boards import Refereed, refusal, why_illegal

CHECKERS, RUSSIAN, POOL = "checkers", "russian-draughts", "pool-checkers"
BRAZILIAN, INTERNATIONAL = "brazilian-draughts", "international-draughts"


def results(slug, fen):
    """For each legal move: White's pieces and Black's after it, by their points."""
    views = (Refereed(slug, [move], fen).view for move in Refereed(slug, start=fen).moves)
    return sorted(
        tuple(
            " ".join("K" * (at in view["points"]["kings"]) + at for at in view["points"][colour])
            for colour in ("white", "black")
        )
        for view in views
    )


@pytest.mark.parametrize(
    ("slug", "expected"),
    [
        (CHECKERS, [("Kd8", "e7")]),
        (RUSSIAN, [("Kf6", ""), ("Kg5", ""), ("Kh4", "")]),
        (POOL, [("f6", "")]),
        (BRAZILIAN, [("f6", "")]),
    ],
)
def test_a_man_that_reaches_the_far_row_with_another_jump_to_make(slug, expected):
    assert results(slug, "W:Wb6:Bc7,e7") == expected


def test_only_in_russian_does_a_man_crowned_in_a_capture_fly_on():
    fen = "W:Wb6:Bc7,f6"

    assert results(RUSSIAN, fen) == [("Kg5", ""), ("Kh4", "")]
    for slug in (CHECKERS, POOL, BRAZILIAN):
        assert results(slug, fen) == [("Kd8", "f6")]


@pytest.mark.parametrize("slug", [RUSSIAN, POOL, BRAZILIAN])
def test_a_flying_king_must_land_where_it_can_capture_again(slug):
    fen = "W:WKa1:Bc3,f4"

    assert results(slug, fen) == [("Kg3", ""), ("Kh2", "")]
    assert why_illegal(slug, "a1xd4", fen) == "capture_unfinished"
    assert why_illegal(slug, "a1xe5", fen) == "capture_unfinished"


def test_two_men_outweigh_a_king_where_the_most_must_be_taken():
    fen = "W:Wa3,g3:BKb4,f4,f6"

    assert Refereed(BRAZILIAN, start=fen).moves == ["g3xe5xg7"]
    assert why_illegal(BRAZILIAN, "a3xc5", fen) == "capture_too_small"
    assert Refereed(RUSSIAN, start=fen).moves == ["a3xc5", "g3xe5xg7"]


def test_captures_that_tie_for_the_most_are_a_free_choice():
    assert Refereed(BRAZILIAN, start="W:Wa3,g3:BKb4,f4").moves == ["a3xc5", "g3xe5"]


def test_a_captured_man_blocks_until_the_turn_ends():
    fen = "W:WKa1:Bd4,g5,g3,e3"

    assert Refereed(BRAZILIAN, start=fen).moves == ["a1xf6xh4xf2", "a1xf6xh4xe1"]
    assert why_illegal(BRAZILIAN, "a1xf6xh4xf2xd4", fen) == "square_occupied"
    assert why_illegal(BRAZILIAN, "a1xf6xh4xf2xc5", fen) == "jumped_twice"


def test_a_russian_capture_cannot_stop_early_after_a_crowning():
    fen = "W:Wh6:Bg7,c5,d2"

    assert Refereed(RUSSIAN, start=fen).moves == ["h6xf8xb4xe1"]
    for early in ("h6xf8", "h6xf8xa3", "h6xf8xb4"):
        refused = refusal(RUSSIAN, early, fen)
        assert refused.facts["reason"] == "capture_unfinished"
        assert "Play h6xf8xb4xe1." in refused.detail


def test_passing_through_the_far_row_earns_no_crown_in_international():
    fen = "W:W13:B7,8"

    assert Refereed(INTERNATIONAL, start=fen).moves == ["13x2x11"]
    assert Refereed(INTERNATIONAL, "13x2x11", fen).view["fen"] == "B:W11:B"


def test_a_capture_may_end_where_it_began_and_either_way_round_is_one_move():
    fen = "W:W32:B17,18,27,28"

    assert Refereed(INTERNATIONAL, start=fen).moves == ["32x23x12x21x32"]
    for spelling in ("32x21x12x23x32", "32x32"):
        view = Refereed(INTERNATIONAL, spelling, fen).view
        assert (view["last_move"], view["fen"]) == ("32x23x12x21x32", "B:W32:B")


def test_a_man_captures_backwards_except_in_checkers():
    assert Refereed(POOL, start="W:W18:B22").moves == ["18x25"]
    assert Refereed(CHECKERS, start="W:W18:B22").moves == ["18-14", "18-15"]


def test_a_king_in_checkers_steps_and_jumps_all_four_ways_but_never_flies():
    assert Refereed(CHECKERS, start="W:WK18:B11").moves == ["18-14", "18-15", "18-22", "18-23"]
    assert Refereed(CHECKERS, start="W:WK18:B15,22").moves == ["18x11", "18x25"]


def test_a_maze_with_a_great_many_routes_is_one_move():
    fen = "W:WK1:B8-12,20-24,32-36,44-48,56-60"

    (move,) = Refereed("canadian-checkers", start=fen).moves

    assert Refereed("canadian-checkers", move, fen).outcome.score == (25, 0)
