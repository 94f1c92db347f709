import pytest

from tests.support.boards import Refereed, board_of, pictured, refusal, why_illegal
from tests.support.playing import Playing

GRID = board_of("drop-four").grid
BLACK_WINS, WHITE_WINS = ((0,), "line"), ((1,), "line")


def test_a_move_is_a_column_and_the_stone_lands_on_its_lowest_empty_cell():
    game = Refereed("drop-four", "d D d3")

    assert game.view["diagram"] == "black=d1,d3 white=d2 turn=white"
    assert game.view["last_move"] == "d"
    assert game.moves == list("abcdefg")


def test_a_cell_that_is_not_the_landing_is_refused():
    assert why_illegal("drop-four", "d4") == "not_the_landing"
    assert refusal("drop-four", "h").code == "unreadable_move"


@pytest.mark.parametrize(("settings", "height"), [({}, 7), ({"rows": 6}, 6), ({"size": 10}, 10)])
def test_a_full_column_cannot_be_played(settings, height):
    assert "a" not in Refereed("drop-four", "a " * height, **settings).moves
    assert why_illegal("drop-four", "a " * (height + 1), **settings) == "column_full"


def test_six_rows_go_only_with_seven_columns():
    assert refusal("drop-four", size=9, rows=6).facts == {"field": "settings.rows"}


def test_a_diagram_cannot_leave_a_stone_in_the_air():
    assert "gap beneath" in refusal("drop-four", start="black=a2").detail


def test_ring_drop_wraps_its_columns():
    assert Refereed("ring-drop", "b", "black=f1,g1,a1").result == BLACK_WINS
    assert Refereed("drop-four", "b", "black=f1,g1,a1").result is None


def test_a_ring_drop_diagonal_wraps_too():
    picture = """
        X X . . . . .
        O O . . . . X
        X O . . . X O
    """

    assert Refereed("ring-drop", "b", pictured(GRID, picture)).result == BLACK_WINS


def test_ring_drop_does_not_wrap_its_rows():
    assert Refereed("ring-drop", "a", "black=a1,a2,a6 white=a3,a4,a5").result is None


@pytest.mark.parametrize(
    ("slug", "feature"),
    [("hole-drop", "rocks=a2"), ("hot-drop", "hotspots=a2"), ("wormhole-drop", "mouths=a2,g5")],
)
def test_stones_fall_through_features_and_fill_the_cells_beneath_first(slug, feature):
    points = Refereed(slug, "a a", feature).view["points"]

    assert (points["black"], points["white"]) == (["a1"], ["a3"])


def test_a_hotspot_never_makes_a_stone_count_for_the_other_side():
    picture = """
        O O * .
        X O X X
    """

    assert Refereed("hot-drop", "d", pictured(GRID, picture, "black")).result is None
    assert Refereed("hot-drop", "d", pictured(GRID, picture, "white")).result == WHITE_WINS


def test_the_win_comes_before_the_clearing():
    game = Refereed("clear-drop", "g", pictured(GRID, "O X O X X X ."))

    assert game.result == BLACK_WINS
    assert game.view["points"]["white"] == ["a1", "c1"]


def test_a_full_bottom_row_goes_and_a_take_back_restores_it():
    game = Playing("clear-drop", seats=["me", "me"])
    game.play(*"abcdefaa")
    before = game.view()

    game.play("g")
    assert game.view()["diagram"] == "black=a1 white=a2 turn=white"

    game.send(0, "take_back")
    assert game.view() == before


def test_clear_drop_is_drawn_at_twenty_plies_for_each_cell():
    moves = list("abcdefg") * 140

    assert Refereed("clear-drop", moves[:-1]).result is None
    assert Refereed("clear-drop", moves).result == ((), "length")


def test_a_diagram_cannot_hold_a_row_that_would_have_been_cleared():
    assert refusal("clear-drop", start=pictured(GRID, "X O X O X O X")).code == "bad_start"


def test_making_four_loses_giveaway_drop():
    assert Refereed("giveaway-drop", "d", "black=a1,b1,c1").result == ((1,), "trap")


def test_a_giveaway_stone_may_not_land_on_the_one_just_played():
    assert Refereed("giveaway-drop", "d").moves == list("abcefg")
    assert why_illegal("giveaway-drop", "d d") == "on_the_last_stone"
    assert "d" in Refereed("giveaway-drop", "d a").moves


def test_the_ban_on_stacking_does_not_outlast_a_forfeit():
    assert Refereed("giveaway-drop", "d forfeit").moves == list("abcdefg")


LAST_COLUMN = """
    O O X X O O .
    X X O O X X .
    O O X X O O X
    X X O O X X O
    O O X X O O X
    X X O O X X O
    O O X X O O X
"""


def test_stacking_is_allowed_when_only_that_column_has_room_and_the_opener_wins_a_full_board():
    start = pictured(GRID, LAST_COLUMN, "white")

    assert Refereed("giveaway-drop", "g", start).moves == ["g"]
    assert Refereed("giveaway-drop", "g g", start).result == ((0,), "full")
    assert Refereed("drop-four", "g g", start).result == ((), "board-full")


def test_a_giveaway_diagram_names_the_last_stone():
    start = Refereed("giveaway-drop", "d").view["diagram"]

    assert start == "black=d1 white= turn=white last=d1"
    assert "d" not in Refereed("giveaway-drop", start=start).moves
    assert refusal("giveaway-drop", start="black=d1 last=d1").code == "bad_start"


def test_an_edge_drop_stone_goes_on_the_edge_or_side_by_side_with_another():
    assert len(Refereed("edge-drop").moves) == 24
    assert Refereed("edge-drop", "d7 d6 d5").view["points"]["black"] == ["d5", "d7"]
    assert why_illegal("edge-drop", "d7 c6") == "unattached"


def test_a_run_goes_on_from_beyond_the_other_mouth_in_either_direction():
    picture = """
        . . . @ X X .
        . . @ O O X .
        O X O X O O .
    """
    start = pictured(GRID, picture).replace("black=", "black=a2,")
    assert Refereed("wormhole-drop", "b", start).view["decisive"] == ["a2", "b2", "e3", "f3"]

    start = pictured(GRID, picture).replace("black=", "black=b2,g1,").replace("white=", "white=g2,")
    assert Refereed("wormhole-drop", "g", start).view["decisive"] == ["b2", "e3", "f3", "g3"]


def test_a_run_between_two_mouths_does_not_loop_into_a_win():
    picture = """
        . @ X . @
        . . O O .
        . . X X .
        . . O O .
    """

    assert Refereed("wormhole-drop", "d", pictured(GRID, picture)).result is None


def test_a_run_crosses_two_mouths_that_lie_side_by_side():
    picture = """
        X . @ @ X X
        O X O X O O
    """

    assert Refereed("wormhole-drop", "b", pictured(GRID, picture)).result == BLACK_WINS


def test_mouths_add_nothing_to_a_run_and_one_that_leads_off_the_board_ends_it():
    assert Refereed("wormhole-drop", "a", "black=a1,a2,b1 mouths=a4,b7").result is None
