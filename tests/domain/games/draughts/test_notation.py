"""Moves and positions in PDN, and what a player is told about a wrong one."""

import pytest

from domain.catalogue import standard_catalogue
from tests.support.boards import Refereed, refusal

INTERNATIONAL, RUSSIAN = "international-draughts", "russian-draughts"
TWO_JUMPS = "W:W28,50:B14,23"


@pytest.mark.parametrize(
    ("slug", "first_moves"),
    [
        ("checkers", "9-13 9-14 10-14 10-15 11-15 11-16 12-16"),
        ("pool-checkers", "9-13 9-14 10-14 10-15 11-15 11-16 12-16"),
        (RUSSIAN, "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4"),
        ("brazilian-draughts", "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4"),
        (INTERNATIONAL, "31-26 31-27 32-27 32-28 33-28 33-29 34-29 34-30 35-30"),
        ("canadian-checkers", "43-37 44-37 44-38 45-38 45-39 46-39 46-40 47-40 47-41 48-41 48-42"),
    ],
)
def test_seat_0_opens_in_the_games_own_numbering(slug, first_moves):
    answer = Refereed(slug)

    assert (answer.turn, answer.moves) == ((0,), first_moves.split())
    assert answer.view["notation"] == ("numeric" if first_moves[0].isdigit() else "algebraic")


@pytest.mark.parametrize(
    "spelling",
    [
        "28x19x10",
        "28x10",
        "28:19:10",
        "28X10",
        "28×10",
        " 28 x 19 x 10 ",
        "28-19-10",
        "28-10",
        "28 19 10",
        "28x10!?",
        "E5:i9",
        "e5g7i9",
    ],
)
def test_a_capture_has_many_spellings_and_is_recorded_in_one(spelling):
    assert Refereed(INTERNATIONAL, [spelling], TWO_JUMPS).view["last_move"] == "28x19x10"


@pytest.mark.parametrize(
    ("slug", "spelling", "recorded"),
    [
        (RUSSIAN, "C3 - D4", "c3-d4"),
        (RUSSIAN, "c3d4", "c3-d4"),
        (RUSSIAN, "c3–d4", "c3-d4"),
        (RUSSIAN, "22-18", "c3-d4"),
        ("checkers", "09-14", "9-14"),
        ("checkers", "b6 c5", "9-14"),
        ("canadian-checkers", "k5-l6", "48-42"),
    ],
)
def test_every_game_reads_both_numbers_and_points(slug, spelling, recorded):
    assert Refereed(slug, [spelling]).view["last_move"] == recorded


def test_a_short_form_that_fits_two_captures_is_refused_with_both():
    refused = refusal("checkers", "31x15", "W:W31:B18,19,26,27")

    assert refused.code == "ambiguous_move"
    assert refused.facts["candidates"] == ["31x22x15", "31x24x15"]


def test_a_single_jump_is_never_taken_for_the_short_form_of_a_longer_capture():
    fen = "W:WKh4:Be7,e5,e3,g3"

    assert "h4xf2xd4xf6xd8" in Refereed(RUSSIAN, start=fen).moves
    assert Refereed(RUSSIAN, "h4xd8", fen).view["captured"]["white"] == 1


@pytest.mark.parametrize(
    "text",
    ["32", "32-", "x28", "3228", "32--28", "32-51", "0-1", "a11-b10", "32-28 17-22", "３２-28"],
)
def test_what_is_no_move_is_unreadable(text):
    assert refusal(INTERNATIONAL, [text]).code == "unreadable_move"


@pytest.mark.parametrize(
    ("slug", "fen", "move", "reason", "says"),
    [
        (INTERNATIONAL, None, "28-23", "no_piece", "no white piece on 28"),
        (INTERNATIONAL, None, "19-23", "no_piece", "no white piece on 19"),
        (INTERNATIONAL, None, "32-29", "not_diagonal", "from 32 to 29"),
        (INTERNATIONAL, None, "32-32", "not_diagonal", "from 32 to 32"),
        (INTERNATIONAL, None, "37-32", "square_occupied", "32 is not empty"),
        (INTERNATIONAL, None, "32-23", "too_far", "A man"),
        (INTERNATIONAL, None, "37x28", "path_blocked", "one enemy piece"),
        (INTERNATIONAL, None, "32x28", "nothing_to_capture", "from 32 to 28"),
        (INTERNATIONAL, None, "32-28-23", "nothing_to_capture", "from 32 to 28"),
        (RUSSIAN, None, "c3-c4", "light_square", "c4"),
        (INTERNATIONAL, "W:W28:B1", "28-32", "backwards", "move backwards"),
        ("checkers", "W:W18:B22", "18x25", "backwards", "capture backwards"),
        ("checkers", "W:WK29:B1", "29-22", "too_far", "A king"),
        (INTERNATIONAL, "W:WK46:B28,32", "46x23", "path_blocked", "one enemy piece"),
        (INTERNATIONAL, TWO_JUMPS, "50-45", "capture_required", "Play 28x19x10."),
        (INTERNATIONAL, TWO_JUMPS, "28x19", "capture_unfinished", "Play 28x19x10."),
        (INTERNATIONAL, TWO_JUMPS, "28x5", "too_far", "You must capture: 28x19x10."),
        (INTERNATIONAL, "W:W28,50:B14,23,44", "50x39", "capture_too_small", "which is 2"),
        (INTERNATIONAL, "W:WK46,50:B41", "50-45", "capture_required", "46x19 or another"),
    ],
)
def test_an_illegal_move_is_told_the_rule_that_it_breaks(slug, fen, move, reason, says):
    refused = refusal(slug, [move], fen)

    assert (refused.code, refused.facts["reason"]) == ("illegal_move", reason)
    assert says in refused.detail


@pytest.mark.parametrize(
    "start",
    [
        "B:W31,32,33,K46:BK3,K4,7",
        "B:BK3-4,7:WK46,31-33.",
        " b : w 31 - 33 , k46 : b k3-k4 , 07 \r\n",
        '[FEN "B:W31-33,K46:BK3,K4,7"]',
        "B:Wb4,d4,f4,Ka1:BKf10,Kh10,c9",
        "white=b4,d4,f4,a1 black=f10,h10,c9 kings=a1,f10,h10 turn=black",
    ],
)
def test_a_position_has_many_spellings_and_is_shown_in_one(start):
    answer = Refereed(INTERNATIONAL, start=start)

    assert answer.view["fen"] == "B:W31,32,33,K46:BK3,K4,7"
    assert answer.turn == (1,)


def test_the_fen_is_algebraic_where_the_moves_are():
    assert Refereed(RUSSIAN, start="W:WK29,22:B4").view["fen"] == "W:Wc3,Ka1:Bh8"


def test_a_leading_k_is_a_king_even_on_a_board_with_a_k_file():
    assert Refereed("canadian-checkers", start="W:WKk3,K5:B1").view["fen"] == "W:WK5,K60:B1"


def test_a_fen_may_carry_the_count_of_quiet_plies():
    assert Refereed(INTERNATIONAL, start="W:WK46,50:BK1,2:H12:F40").view["quiet_plies"] == 12


@pytest.mark.parametrize(
    ("start", "says"),
    [
        ("", "not a FEN"),
        ("W31-50:B1-20", "not a FEN"),
        ("W:W31:W32", "not a FEN"),
        ("W:W31:B1:B2", "not a FEN"),
        ("X:W31:B1", "not a FEN"),
        ("W:W51:B1", "no square 51"),
        ("W:Wa2:B1", "no square a2"),
        ("W:W31;32:B1", "not a square"),
        ("W:Wa1-50:B1", "not a square"),
        ("W:W50-31:B1", "runs backwards"),
        ("W:W20-30:B1-20", "two pieces on 20"),
        ("W:W31,31:B1", "two pieces on 31"),
        ("W:W3:B1", "white man on 3"),
        ("W:W31:B47", "black man on 47"),
        ("W:W30-50:B1", "at most 20"),
        ("W:W:B", "no piece"),
        ("white=a2 black=b10", "a2 is light"),
        ("white=a1 black=b10 kings=c1", "c1 has no colour"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(start, says):
    refused = refusal(INTERNATIONAL, start=start)

    assert refused.code == "bad_start"
    assert says in refused.detail


def test_a_terminal_tells_kings_from_men():
    view = Refereed("checkers", start="B:WK1,6:B3,K4").view

    top, second, *_ = standard_catalogue().game("checkers").draw(view, 0).splitlines()

    assert (top, second) == (" 8 . W . . . X . B", " 7 . . O . . . . .")
