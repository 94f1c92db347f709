import pytest

from tests.support.boards import Refereed, board_of, refusal, why_illegal

BLACK_WINS, WHITE_WINS = ((0,), "line"), ((1,), "line")
ALMOST_SIX = "black=h4,h5,h7,h8,h9"
FULL_BUT_A1 = {
    f"{letter}{row}": "black" if (column // 2 + row) % 2 else "white"
    for column, letter in enumerate("abcdefghi")
    for row in range(1, 10)
    if (column, row) != (0, 1)
}


def nearly_full():
    lists = (",".join(p for p in FULL_BUT_A1 if FULL_BUT_A1[p] == c) for c in ("black", "white"))
    return "black={} white={}".format(*lists)


@pytest.mark.parametrize(
    "line", ["d8 e8 f8 g8 h8", "h4 h5 h6 h7 h8", "d4 e5 f6 g7 h8", "d12 e11 f10 g9 h8"]
)
def test_five_on_any_axis_wins_and_is_shown(line):
    *four, last = line.split()

    game = Refereed("gomoku", [last], f"black={','.join(four)}")

    assert game.result == BLACK_WINS
    assert game.view["decisive"] == line.split()


def test_a_row_does_not_run_on_into_the_next():
    assert Refereed("gomoku", "b7", "black=m8,n8,o8,a7").result is None


@pytest.mark.parametrize(("line", "result"), [(4, BLACK_WINS), (5, None)])
def test_the_length_of_the_line_is_a_setting(line, result):
    assert Refereed("gomoku", "d1", "black=a1,b1,c1", line=line).result == result


def test_an_overline_wins_in_gomoku_does_nothing_in_exact_five_and_is_forbidden_in_renju():
    assert Refereed("gomoku", "h6", ALMOST_SIX).result == BLACK_WINS
    assert Refereed("omok", "h6", ALMOST_SIX).result == BLACK_WINS
    assert Refereed("tournament-gomoku", "h6", ALMOST_SIX).result is None
    assert Refereed("caro", "h6", ALMOST_SIX).result is None
    assert why_illegal("renju", "h6", ALMOST_SIX) == "overline"


def test_whites_overline_wins_in_renju():
    assert Refereed("renju", "h6", "white=h4,h5,h7,h8,h9 turn=white").result == WHITE_WINS


def test_an_exact_five_wins_whatever_the_other_axes_hold():
    assert Refereed("tournament-gomoku", "h6", f"{ALMOST_SIX},d6,e6,f6,g6").result == BLACK_WINS


@pytest.mark.parametrize(
    ("start", "result"),
    [
        ("black=b1,c1,d1,e1 white=a1,g1", None),
        ("black=b1,c1,d1,e1 white=a1,h1", BLACK_WINS),
        ("black=f2,f3,f4,f5 white=f6", BLACK_WINS),
    ],
    ids=["shut at both ends", "shut at one end", "between the edge and a stone"],
)
def test_a_caro_five_wins_unless_stones_shut_both_ends(start, result):
    assert Refereed("caro", "f1", start).result == result


def test_a_rock_shuts_a_caro_five():
    assert Refereed("caro", "i4", "black=e4,f4,g4,h4 white=j4", star_blocks=True).result is None


def test_connect6_opens_with_one_stone_and_goes_on_with_two():
    moves = ["a1", "c3", "e5", "g7", "i1", "a9"]

    turns = [Refereed("connect6", moves[:n]).turn for n in range(7)]

    assert turns == [(0,), (1,), (1,), (0,), (0,), (1,), (1,)]


def test_the_first_of_two_connect6_stones_can_win():
    start = "black=a1,b1,c1,d1,e1 stones_left=2"

    assert Refereed("connect6", start=start).result is None
    assert Refereed("connect6", "f1", start).result == BLACK_WINS


def test_a_connect6_diagram_works_out_the_stones_left_if_it_is_not_told():
    assert Refereed("connect6", start="black=h8 turn=white").view["stones_left"] == 2
    assert Refereed("connect6", start="black=h8 white=a1 turn=white").view["stones_left"] == 1
    assert refusal("connect6", start="stones_left=0").code == "bad_start"
    assert refusal("connect6", start="stones_left=3").code == "bad_start"


def test_making_five_loses_misere_five():
    assert Refereed("misere-five", "e1", "black=a1,b1,c1,d1").result == ((1,), "trap")


def test_a_full_board_is_a_draw_but_the_openers_in_misere_five():
    assert Refereed("gomoku", "a1", nearly_full(), size=9).result == ((), "board-full")
    for opener in ("black", "white"):
        start = f"{nearly_full()} turn=black"
        assert Refereed("misere-five", "a1", start, size=9, opener=opener).result == ((0,), "full")


def test_a_toroidal_five_can_cross_a_corner():
    start = "black=n14,o15,b2,c3"

    assert Refereed("toroidal-five", "a1", start).result == BLACK_WINS
    assert Refereed("gomoku", "a1", start).result is None


@pytest.mark.parametrize(("size", "cells"), [(7, 37), (9, 61), (11, 91), (13, 127)])
def test_hex_five_is_played_on_a_hexagon_with_its_centre_open(size, cells):
    board = board_of("hex-five", size=size)

    assert len(board.moves(board.start())) == cells
    assert board.grid.centre in board.moves(board.start())


@pytest.mark.parametrize(
    ("four", "result"),
    [
        ("d6,e6,g6,h6", BLACK_WINS),
        ("f4,f5,f7,f8", BLACK_WINS),
        ("d4,e5,g7,h8", BLACK_WINS),
        ("d8,e7,g5,h4", None),
    ],
)
def test_hex_five_has_three_axes(four, result):
    assert Refereed("hex-five", "f6", f"black={four}").result == result


def test_a_point_outside_the_hexagon_is_no_point():
    assert refusal("hex-five", "a11").code == "unreadable_move"


def test_an_occupied_point_is_illegal_and_one_off_the_board_is_unreadable():
    assert why_illegal("gomoku", "h8 h8") == "point_occupied"
    assert refusal("gomoku", "p1").code == "unreadable_move"
    assert refusal("gomoku", "pass").code == "unreadable_move"


def test_a_point_is_read_in_either_case_and_with_stray_spaces():
    assert Refereed("gomoku", [" H 8 "]).view["last_move"] == "h8"
