"""The habits of the programs that write `.mat` files."""

import pytest

from tests.support.file_samples import MAT
from tests.support.files import Transcribed, exported, fault_in, one
from tests.support.playing import Playing

RIGHT = " " * 34


def mat(*rows, length=7, names=" Anna : 0                         Boris : 0"):
    opening = "  1) 31: 8/5 6/5                  42: 8/4 6/4"
    return "\n".join([f"{length} point match", "", " Game 1", names, opening, *rows])


def score_of(text):
    return one("backgammon", text).match.outcome.score


@pytest.mark.parametrize(
    ("rows", "score"),
    [
        (["      Wins 2 points"], (2, 0)),
        ([f"{RIGHT}Wins 3 point"], (0, 3)),
        (["  2) Resigns  Wins 1 point"], (0, 1)),
        (["  2) Losses 2 point"], (0, 2)),
        ([f"{RIGHT}Resigned Game"], (0, 1)),
        (["  2) 65: ????  Wins 1 point"], (0, 1)),
        (["  2) Doubles => 2                  Drops", f"{RIGHT}Wins 8 points"], (1, 0)),
        (["  2) Doubles => 2", "      Wins 1 point"], (1, 0)),
    ],
)
def test_a_game_can_be_given_up_in_many_words(rows, score):
    assert score_of(mat(*rows)) == score


def test_the_score_is_capped_at_the_length_whatever_is_claimed():
    assert score_of(mat("      Wins 4016 point", length=2)) == (2, 0)


@pytest.mark.parametrize(
    "names", ["Anna Lee: 0  Boris 2: 0", "Anna Lee,1770 : 0\tBoris 2,1500.5 : 0"]
)
def test_names_are_read_from_above_the_columns(names):
    assert one("backgammon", mat(names=names)).heading.players == ["Anna Lee", "Boris 2"]


@pytest.mark.parametrize(
    "rows",
    [
        ["  2) Doubles => 2  Beavers => 4", "  3) 65: 24/13  Wins 4 points"],
        ["  2) Doubles => 2  Beavers => 4", "  3) Takes", f"{RIGHT}Wins 4 points"],
        ["  2) Doubles => 2  Doubles => 4", "  3) Raccoons => 8  Drops", " Game 2", " a : 4 b : 0"],
    ],
)
def test_beavers_are_read_with_and_without_their_take(rows):
    assert max(score_of(mat(*rows, length=0))) == 4


def test_a_file_may_begin_in_the_middle_of_a_match():
    names = " Anna : 6   Boris : 2"

    assert one("backgammon", mat(names=names)).view["crawford"]
    assert score_of(mat("  2) Doubles => 2  Drops", names=names)) == (7, 2)


def test_a_match_that_stops_early_has_its_score_and_no_result():
    game = one("backgammon", mat("      Wins 2 points"))

    assert (game.match.status, game.result) == ("aborted", ((), "unfinished"))


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (mat("  2) 65: 24/14"), 6, "illegal_move"),
        (mat("  2) 65:                          21: 13/10"), 6, "illegal_move"),
        (mat("  2) 75: 24/12"), 6, "illegal_move"),
        (mat("  2) 65: 24/13", "  3) 21: 13/10  21: 13/10"), 7, "not_your_turn"),
        (mat("  2) Doubles => 4  Takes"), 6, "wrong_cube"),
        (mat("  2) Doubles => 2  Takes", length=1), 6, "crawford_game"),
        (mat("  2) sighs"), 6, "unreadable_move"),
        (mat("> Wins 1 point"), 6, "unreadable_move"),
        (mat("      Wins 5 points"), 6, "wrong_score"),
        (mat(" Game 2", " Anna : 0  Boris : 0"), 7, "game_unfinished"),
        (mat("  2) Doubles => 2  Drops", " Game 2", " Anna : 2  Boris : 0"), 8, "wrong_score"),
        ("\n7 point match\n", 2, "no_game"),
        (mat(length=27), 1, "bad_settings"),
        (mat().partition("\n")[2], 3, "unreadable_game"),
        (f'; [Variation "Nackgammon"]\n{mat()}', 1, "wrong_game"),
    ],
)
def test_what_is_wrong_is_refused_with_its_line(text, line, code):
    fault = fault_in("backgammon", text)

    assert (fault.line, fault.code) == (line, code)


def test_a_lone_wins_is_ambiguous_once_the_columns_are_lost():
    rows = ["2) 65: 24/13 65: 24/13", "3) 21: 13/10 21: 13/10", "Wins 1 point"]

    fault = fault_in("backgammon", "\n".join(map(" ".join, map(str.split, mat(*rows).split("\n")))))

    assert (fault.line, fault.code) == (8, "ambiguous_winner")


def test_imported_dice_are_in_the_record_as_given_and_not_as_rolled():
    game = Transcribed("backgammon", MAT)

    assert [event["given"]["dice"] for event in game.events("dice_named")][:2] == [[3, 1], [6, 2]]
    assert (game.verify().rolls, game.events("header_signed")) == (0, [])


def test_a_forfeit_goes_in_a_tag_and_comes_back():
    game = Playing("backgammon", {"length": 5})
    game.wait(10**6)
    game.timeout()

    text = exported(game)

    assert f'; [Forfeit "Player {2 - game.match.outcome.winners[0]}: time"]' in text
    assert one("backgammon", text).match.outcome == game.match.outcome
