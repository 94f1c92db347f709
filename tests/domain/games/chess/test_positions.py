from textwrap import dedent

import pytest

from domain.refusals import Refused
from tests.support.chess import CHESS, after, seen
from tests.support.playing import Playing


def test_the_host_has_white_and_begins():
    game = Playing("chess")

    assert game.refused(1, "move", move="e5").code == "not_your_turn"
    assert game.send(0, "move", move="e4")[0]["data"] == {"move": "e2e4"}


def test_the_state_gives_the_position_and_the_moves_in_san():
    assert seen("e2e4 f7f5 d1h5") == {
        "fen": "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2",
        "moves": ["e4", "f5", "Qh5+"],
        "last_move": "d1h5",
        "check": True,
    }


def test_states_are_values_that_no_caller_can_change():
    state = after("e4").state

    state.board().clear()

    assert CHESS.view(state, []) == seen("e4")
    assert state == after("e2e4").state
    assert state != after("e3").state


def test_positions_that_cannot_recur_are_forgotten():
    assert len(after("Nf3 Nf6 Nc3").state.keys) == 4
    assert len(after("Nf3 Nf6 Nc3 e5").state.keys) == 1


def test_a_start_may_have_stray_spaces_and_no_counters():
    assert seen(fen=" 7k/8/8/8/8/8/P7/K7  b ")["fen"] == "7k/8/8/8/8/8/P7/K7 b - - 0 1"


def test_a_start_that_is_already_mate_has_its_outcome():
    assert after(fen="R6k/8/6K1/8/8/8/8/8 b - - 0 1").outcome.winners == (0,)


@pytest.mark.parametrize(
    ("fen", "clue"),
    [
        ("", "not a FEN"),
        ("7k/8/8/K7 w - - 0 1", "8 rows"),
        ("7k/8/8/8/8/8/P7/K7 x - - 0 1", "'w' or 'b'"),
        ("7k/8/8/8/8/8/P7/K7 w - - -1 1", "negative"),
        ("7k/8/8/8/8/8/P7/K7 w - - 0 " + "9" * 4300, "at most 120"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "needs a king"),
        ("k6k/8/8/8/8/8/8/K7 w - - 0 1", "more than one king"),
        ("7k/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "more pieces"),
        ("P6k/8/8/8/8/8/8/K7 w - - 0 1", "first or last rank"),
        ("4k3/8/8/8/8/8/P7/4K3 w K - 0 1", "castling"),
        ("4k3/8/8/8/8/8/P7/4K3 w - e6 0 1", "en passant"),
        ("R6k/8/8/8/8/8/8/K7 w - - 0 1", "just moved is in check"),
        ("7k/5N2/6N1/8/8/8/8/K7 b - - 0 1", "given this check"),
    ],
    ids=lambda text: text[:40],
)
def test_an_unreadable_or_impossible_start_is_told_why(fen, clue):
    with pytest.raises(Refused, match=clue) as caught:
        after(fen=fen)

    assert caught.value.code == "bad_start"


def test_each_seat_sees_the_board_from_its_own_side():
    view = seen("e4 f5 Qh5")

    assert CHESS.draw(view, 1) == dedent("""\
        1  R N B K . B N R
        2  P P P . P P P P
        3  . . . . . . . .
        4  . . . P . . . .
        5  Q . p . . . . .
        6  . . . . . . . .
        7  p p . p p p p p
        8  r n b k q b n r
           h g f e d c b a
        After 2. Qh5+: Black to move, in check.""")
    assert CHESS.draw(view, 0).splitlines()[-3:-1] == ["1  R N B . K B N R", "   a b c d e f g h"]


def test_the_drawing_says_when_it_is_mate():
    assert CHESS.draw(seen("f3 e5 g4 Qh4"), 0).endswith("After 2... Qh4#: White is checkmated.")
