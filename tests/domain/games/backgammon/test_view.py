"""The state that clients see, and the board that a terminal draws from it."""

from textwrap import dedent

import pytest

from domain.games.backgammon.board import BAR, Board, side_of
from domain.games.backgammon.view import board_in
from tests.support.backgammon import BACKGAMMON, seen, xgid

ZERO, ONE = {BAR: 1, 24: 1, 8: 3, 6: 10}, {13: 2, 5: 6, 2: 1}
POSITION = xgid(ZERO, ONE, dice=(5, 2), cube=2, owner=1, score=(2, 1))


def test_each_seats_checkers_are_counted_from_its_own_side():
    view = seen(POSITION)

    assert (view["board"][0][5], view["board"][1][4]) == (10, 6)
    assert (view["bar"], view["off"], view["pips"]) == ([1, 0], [0, 6], [133, 58])
    assert board_in(view, 1) == Board(side_of(ONE), side_of(ZERO))


def test_the_board_is_drawn_from_the_side_of_the_seat_that_looks_at_it():
    view = seen(POSITION)

    assert BACKGAMMON.draw(view, 0) == dedent("""\
        Match to 7, game 1
         13 14 15 16 17 18      19 20 21 22 23 24
        ┌──────────────────┬───┬──────────────────┐
        │ ·  ·  ·  ·  ·  · │   │ ·  O  ·  ·  O  X │  O: score 1, pips 58, off 6
        │                  │   │    O             │  Cube 2
        │                  │   │    O             │
        │                  │   │    O             │
        │                  │ X │    6             │
        │                  │BAR│     [5] [2]      │
        │                  │   │10                │
        │                  │   │ X                │
        │             X    │   │ X                │
        │ O           X    │   │ X                │
        │ O  ·  ·  ·  X  · │   │ X  ·  ·  ·  ·  · │  X: score 2, pips 133, off 0
        └──────────────────┴───┴──────────────────┘
         12 11 10  9  8  7       6  5  4  3  2  1
        X to move.""")
    nearest_row = BACKGAMMON.draw(view, 1).splitlines()[13]
    assert nearest_row.startswith("│ ·  ·  ·  ·  ·  · │   │ ·  O  ·  ·  O  X │  O: score 1")


@pytest.mark.parametrize(
    ("start", "moves", "news"),
    [
        (POSITION, ["bar/23 8/3"], "X played 5-2: bar/23 8/3, hitting on 23.\nO to roll."),
        (xgid({BAR: 1}, {6: 2}), ["66:"], "X could not play 6-6.\nO to roll."),
        (None, ["double"], "X offers a double to 2."),
        (None, ["double", "pass"], "X won game 1 and 1 point (passed).\nX to roll."),
        (xgid({1: 1}, {6: 15}, length=1), ["21: 1/off"], "X won game 1 and 2 points (gammon)."),
        ("4HPwATDgc/ABMA:Q0ETAAAAAAAA", [], "X offers to resign a gammon."),
    ],
)
def test_the_drawing_says_what_has_just_happened_and_what_is_awaited(start, moves, news):
    assert BACKGAMMON.draw(seen(start, *moves), 0).endswith(news)
