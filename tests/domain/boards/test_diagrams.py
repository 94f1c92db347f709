import pytest

from tests.support.boards import Refereed, refusal


@pytest.mark.parametrize(
    "start",
    [
        "black=h8,h9 white=a1 turn=black",
        "turn=BLACK  White=A1\nblack=h9,h8",
        " black = h8, h9 white = a1 ",
        "black=h8,h9, white=a1",
    ],
)
def test_a_diagram_is_read_loosely_and_written_one_way(start):
    assert Refereed("gomoku", start=start).view["diagram"] == "black=h8,h9 white=a1 turn=black"


@pytest.mark.parametrize("start", ["", "black= white= turn=black", "black = white = turn = black"])
def test_a_list_may_be_empty(start):
    assert Refereed("gomoku", start=start).view == Refereed("gomoku").view


def test_seat_0_keeps_the_openers_colour_whoever_is_to_move():
    game = Refereed("gomoku", start="black=h8 turn=white")

    assert (game.turn, game.view["colours"]) == ((1,), ["black", "white"])


def test_a_diagram_that_holds_a_line_is_a_finished_game():
    assert Refereed("tic-tac-toe", start="white=a1,b2,c3").result == ((1,), "line")
    assert refusal("tic-tac-toe", "a2", "white=a1,b2,c3").code == "game_over"


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ("black=h8 white=h8", "two things on h8"),
        ("black=h8,h8", "two things on h8"),
        ("black=z9", "'z9' is not a point"),
        ("black=h8 black=h9", "black twice"),
        ("red=h8", "The parts are: black=, white=, turn="),
        ("h8", "no part of a diagram"),
        ("turn=red", "black or white"),
        ("black=a1,a2,a3,a4,a5 white=b1,b2,b3,b4,b5", "Both colours"),
    ],
)
def test_a_bad_diagram_is_refused_with_its_fault(start, words):
    refused = refusal("gomoku", start=start)

    assert refused.code == "bad_start"
    assert words in refused.detail


def test_an_opening_cannot_begin_from_a_diagram():
    assert refusal("gomoku", start="black=h8", opening="swap").code == "bad_start"
