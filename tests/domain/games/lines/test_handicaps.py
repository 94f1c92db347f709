import pytest

from tests.support.boards import Refereed, refusal, why_illegal
from tests.support.playing import Playing


def on_black(**toggles):
    return {"handicap": {"colour": "black", **toggles}}


def for_white(start):
    swapped = start.replace("black", "BLACK").replace("white", "black").replace("BLACK", "white")
    return f"{swapped} turn=white"


@pytest.mark.parametrize(
    ("toggle", "start", "reason"),
    [
        ("no_double_three", "black=i8,j8,h7,h6", "double_three"),
        ("no_double_four", "black=e8,f8,g8,h7,h6,h5", "double_four"),
        ("no_overline", "black=e8,f8,g8,i8,j8", "overline"),
    ],
)
def test_a_forbidden_shape_binds_the_handicapped_colour_alone(toggle, start, reason):
    handicap = on_black(**{toggle: True})

    assert why_illegal("gomoku", "h8", start, **handicap) == reason
    assert Refereed("gomoku", "h8", for_white(start), **handicap).view["last_move"] == "h8"


@pytest.mark.parametrize(
    ("toggle", "start"),
    [
        ("exact_line", "black=e8,f8,g8,i8,j8"),
        ("open_line", "black=e8,f8,g8,i8,j8"),
        ("open_line", "black=d8,e8,f8,g8 white=c8,i8"),
        ("longer_line", "black=d8,e8,f8,g8"),
    ],
)
def test_a_stricter_line_binds_the_handicapped_colour_alone(toggle, start):
    handicap = on_black(**{toggle: True})

    assert Refereed("gomoku", "h8", start, **handicap).result is None
    assert Refereed("gomoku", "h8", for_white(start), **handicap).result == ((1,), "line")


def test_a_handicap_never_loosens_the_line_rule():
    shut = "black=d8,e8,f8,g8 white=c8,i8"

    assert Refereed("caro", "h8", shut, **on_black(no_overline=True)).result is None


def test_forbidden_shapes_use_the_longer_line():
    longer = on_black(longer_line=True)

    assert Refereed("renju", "h8", "black=i8,j8,h7,h6", **longer).result is None
    assert why_illegal("renju", "h8", "black=i8,j8,k8,h7,h6,h5", **longer) == "double_three"
    assert Refereed("renju", "h8", "black=e8,f8,g8,i8,j8", **longer).result == ((0,), "line")


def test_a_single_stone_a_turn_in_connect6():
    moves = ["a1", "c3", "e5", "g7", "i1", "a9"]

    turns = [Refereed("connect6", moves[:n], **on_black(single_stone=True)).turn for n in range(7)]

    assert turns == [(0,), (1,), (1,), (0,), (1,), (1,), (0,)]


def test_a_colour_that_cannot_capture_can_still_be_captured():
    start, handicap = "black=a1 white=b1,c1", on_black(no_captures=True)

    assert Refereed("ninuki-renju", "d1", start, **handicap).view["captured"]["black"] == 0
    game = Refereed("ninuki-renju", "d1", for_white(start), **handicap)
    assert game.view["captured"]["white"] == 2


@pytest.mark.parametrize(("side", "inside", "outside"), [(5, "j10", "k8"), (7, "k11", "l8")])
def test_only_its_own_second_stone_is_kept_out_of_the_centre(side, inside, outside):
    handicap = {"handicap": {"colour": "white", "second_stone": side}}

    assert why_illegal("gomoku", f"a1 h8 h9 {inside}", **handicap) == "second_stone"
    assert len(Refereed("gomoku", "a1 h8 h9", **handicap).moves) == 225 - side * side - 1
    assert inside in Refereed("gomoku", f"a1 h8 h9 {outside} a2", **handicap).moves


def test_what_the_game_imposes_is_shown_as_on_and_locked():
    game = Playing("renju", on_black(longer_line=True, no_overline=False))

    (created,) = game.events("match_created")
    on = {name for name, value in created["data"]["settings"]["handicap"].items() if value is True}
    assert on == {"longer_line", "no_overline", "no_double_four", "no_double_three", "exact_line"}
    assert "no_overline stays on" in game.match.terms.notices[0]


@pytest.mark.parametrize("toggle", ["single_stone", "no_captures"])
def test_a_toggle_is_offered_only_where_it_means_something(toggle):
    assert refusal("gomoku", **on_black(**{toggle: True})).code == "unknown_field"


def test_a_handicap_must_restrict_something():
    assert refusal("gomoku", **on_black()).facts == {"field": "settings.handicap"}


def test_a_handicap_leaves_only_the_openings_that_keep_the_colours():
    handicap = on_black(exact_line=True)

    assert Refereed("gomoku", opening="long-pro", **handicap).moves == ["h8"]
    assert refusal("gomoku", opening="swap", **handicap).facts == {"field": "settings.opening"}
    assert refusal("gomoku", seat_swap=True, **handicap).facts == {"field": "settings.seat_swap"}


def test_a_match_with_a_handicap_is_not_rated():
    assert Playing("gomoku", on_black(exact_line=True)).match.unrated == "handicap"
    assert Playing("gomoku").match.unrated is None
