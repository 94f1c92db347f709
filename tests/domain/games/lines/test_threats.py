"""When a game counts as decided, so that seats can no longer be swapped."""

from random import Random

import pytest

from domain.boards.stones import EMPTY, holding
from domain.games.lines import threats
from domain.games.lines.prospects import Prospect
from tests.support.boards import Refereed, board_of

TWO_TWOS = "g8,f8,h9,h10"
TWO_FORKS = "g8,f8,h9,h10,b3,c3,d4,d5"


@pytest.mark.parametrize(
    ("start", "decided"),
    [
        pytest.param("black=h8 white=h9", False, id="nothing much"),
        pytest.param("black=a1,b1,c1,d1", True, id="the mover can win"),
        pytest.param("white=b1,c1,d1,e1", True, id="two points to block"),
        pytest.param("white=a1,b1,c1,d1 black=g8,h8,i8", False, id="one point to block first"),
        pytest.param("black=g8,h8,i8", True, id="the mover can make an open four"),
        pytest.param(f"black={TWO_TWOS}", True, id="a double threat with no answer"),
        pytest.param(f"black={TWO_TWOS} white=a1,b1,c1", False, id="a double threat, or a four"),
        pytest.param("white=g8,h8,i8", False, id="an open three can be blocked"),
        pytest.param(f"white={TWO_FORKS}", True, id="two double threats to stop"),
        pytest.param(f"white={TWO_FORKS} black=m1,n1,o1", False, id="but the mover has a four"),
    ],
)
def test_threats_decide_gomoku(start, decided):
    board = board_of("gomoku")

    assert board.decided(board.read_start(start)) is decided


def test_a_forbidden_double_threat_decides_nothing():
    board = board_of("renju")

    assert not board.decided(board.read_start("black=g8,f8,h9,h10 white=f10,i11,e7,g9"))


@pytest.mark.parametrize(
    ("slug", "start", "decided"),
    [
        ("ninuki-renju", "white=b1,c1,d1,e1", False),
        ("ninuki-renju", "black=a1 white=b1,c1 captured=8,0", True),
        ("connect6", "white=b1,c1,d1,e1,f1", False),
        ("misere-five", "black=a1,b1,c1,d1", False),
        ("drop-four", "black=c1,d1", True),
        ("drop-four", "black=c2,d2 white=c1,d1,a1", False),
        pytest.param("edge-drop", "black=d1,g1", False, id="a four is not also a three"),
        ("toroidal-five", "black=o8,a8,b8", True),
        ("tic-tac-toe", "black=a1,b1 white=a3,b2", True),
    ],
)
def test_other_games_count_only_the_threats_that_hold_in_them(slug, start, decided):
    board = board_of(slug)

    assert board.decided(board.read_start(start)) is decided


def every_empty_cell(board, cells, colour):
    anything = [Prospect(axis, wins=True, fours=2, three=True) for axis in range(4)]
    return dict.fromkeys(holding(cells, EMPTY), anything)


@pytest.mark.parametrize(
    ("slug", "size"),
    [
        *(("renju", 9), ("toroidal-five", 9), ("obstacle-five", 9), ("sannuki-renju", 9)),
        *(("ring-drop", 7), ("wormhole-drop", 7), ("trap-three", 5)),
    ],
)
def test_trying_only_the_prospects_misses_no_threat(slug, size, monkeypatch):
    chooser, start = Random(slug), Refereed(slug, size=size).state
    board, positions = start.stage.board, []
    while len(positions) < 40:
        position = start.position
        while not position.verdict:
            positions.append(position)
            position = board.play(position, chooser.choice(board.moves(position)))
    quickly = list(map(board.decided, positions))

    monkeypatch.setattr(threats, "prospects", every_empty_cell)

    assert list(map(board.decided, positions)) == quickly
    assert set(quickly) == {True, False}
