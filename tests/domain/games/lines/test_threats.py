"""When a game counts as decided, so that seats can no longer be swapped."""

import pytest

from tests.support.boards import board_of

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
        ("tic-tac-toe", "black=a1,b1 white=a3,b2", True),
    ],
)
def test_other_games_count_only_the_threats_that_hold_in_them(slug, start, decided):
    board = board_of(slug)

    assert board.decided(board.read_start(start)) is decided
