"""Which move a hint gives, the shape score behind it, and the chance of winning."""

from math import exp
from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.games.lines.advice import candidates, chance_of_winning, hint, shape_score
from domain.games.lines.rows import ROWS
from tests.support.boards import Refereed, board_of
from tests.support.shuffled_play import random_settings

READ = [row.slug for row in ROWS if row.gives_aids]

# Far apart, so that any of them can share a board. Each is its own side's stones, then the other's.
FIVE = ("a1,b1,c1,d1", "", "e1")
THEIR_FIVE = ("", "p19,q19,r19,s19", "o19")
OPEN_FOUR = ("c5,d5,e5", "", "b5 f5")
FORK = ("b9,c9,d9,e10,e11", "a9,f12,b8", "e9")
THEIR_OPEN_FOUR = ("", "n15,o15,p15", "m15 q15")
THEIR_FORK = ("s9,n12,r8", "r9,q9,p9,o10,o11", "o9")
THREE = ("i17,j17", "", "g17 h17 k17 l17")
THEIR_THREE = ("", "l3,m3", "j3 k3 n3 o3")
FOUR = ("a19,a18,a17", "", "a15 a16")
GROUPS = (FIVE, THEIR_FIVE, OPEN_FOUR, FORK, THEIR_OPEN_FOUR, THEIR_FORK, THREE, THEIR_THREE, FOUR)


def hinted(start, slug="gomoku", **settings):
    board = board_of(slug, **settings)
    position = board.read_start(start)
    return board.write(hint(board, position, board.moves(position)))


def chance(start, slug="gomoku"):
    board = board_of(slug)
    return chance_of_winning(board, board.read_start(start))


def test_the_reading_is_on_for_the_games_in_which_a_line_of_ones_own_wins():
    assert set(READ) == {
        *("gomoku", "tournament-gomoku", "renju", "omok", "caro", "connect6", "toroidal-five"),
        *("ninuki-renju", "sannuki-renju", "obstacle-five", "scattered-rocks", "rockfall"),
        *("drop-four", "ring-drop", "hole-drop", "hot-drop", "clear-drop", "edge-drop"),
        *("wormhole-drop", "tic-tac-toe", "trap-three"),
    }


@pytest.mark.parametrize(
    ("start", "score"),
    [
        pytest.param("", 20, id="five empty windows on each axis"),
        pytest.param("black=g8", 15 + 4 * 4 + 1, id="four of them hold a stone"),
        pytest.param("black=g8,i8", 15 + 3 * 16 + 2 * 4, id="three hold two"),
        pytest.param("white=g8", 15 + 1, id="an enemy stone spoils four"),
    ],
)
def test_the_shape_score_sums_the_open_windows(start, score):
    board = board_of("gomoku")

    assert shape_score(board, board.read_start(start).cells, board.grid.centre, 0) == score


def test_a_corner_has_three_windows_unless_the_edges_join():
    flat, torus = board_of("gomoku"), board_of("toroidal-five")

    assert [shape_score(board, board.start().cells, 0, 0) for board in (flat, torus)] == [3, 20]


@pytest.mark.parametrize(
    ("slug", "move"), [("gomoku", "h8"), ("tic-tac-toe", "b2"), ("drop-four", "d")]
)
def test_on_an_empty_board_the_hint_is_the_centre(slug, move):
    assert hinted("turn=black", slug) == move


@pytest.mark.parametrize("first", range(len(GROUPS)))
def test_a_hint_comes_from_the_first_group_that_has_a_point(first):
    own, theirs = (",".join(filter(None, (g[side] for g in GROUPS[first:]))) for side in (0, 1))

    assert hinted(f"black={own} white={theirs}", size=19) in GROUPS[first][2].split()


def test_within_a_group_shape_decides_and_then_the_centre():
    assert hinted("black=c8,d8,e8") == "f8"
    assert hinted("black=f8,g8,h8,e11 white=a1") == "e8", "it also lines up with e11"
    assert hinted("black=f8,g8,h8 white=e11") == "e8", "it also spoils white's lines"
    assert hinted("black=f8,g8,h8,e11 white=i11") == "e8", "building counts for more"
    assert hinted("white=h7") == "h8"


def test_a_hint_passes_over_a_block_that_is_forbidden():
    start = "black=f8,g8,h9,h10,m13 white=i9,j10,k11,l12"

    assert hinted(start) == "h8"
    assert hinted(start, "renju") != "h8"


def test_a_hint_does_not_walk_into_the_trap():
    assert hinted("black=b3,c3 white=a5,e1", "trap-three") not in ("a3", "d3")


@pytest.mark.parametrize("slug", READ)
def test_a_hint_is_legal_whatever_the_settings(slug):
    chooser = Random(slug)
    settings = random_settings(standard_catalogue().game(slug), chooser, opening="free")
    state = Refereed(slug, **settings).state
    board, position = state.stage.board, state.position
    for _ in range(24):
        if position.verdict or not (moves := board.moves(position)):
            break
        board.check(position, move := hint(board, position, moves))
        position = board.play(position, chooser.choice([move, chooser.choice(moves)]))


def test_the_chance_is_fixed_once_a_game_is_over_or_decided():
    assert chance("black=a1,b1,c1,d1,e1 turn=black") == 100
    assert chance("black=a1,b1,c1,d1,e1 turn=white") == 0
    assert chance("black=a1,b1,c2,a3,b3 white=c1,a2,b2,c3", "tic-tac-toe") == 50
    assert chance("black=g8,h8,i8") == 97
    assert chance("white=b1,c1,d1,e1") == 3


def test_an_open_game_is_never_surer_than_a_decided_one():
    assert chance("white=g8,h8,i8") == 3


def test_on_an_empty_board_only_the_move_counts():
    assert chance("turn=black") == round(100 / (1 + exp(-0.006 * 30))) == 54


@pytest.mark.parametrize(
    ("start", "threats"),
    [
        pytest.param("black=g8,h8", 4 * 85, id="four open threes"),
        pytest.param("black=a1,b1,c1", 2 * 45, id="two fours"),
        pytest.param("white=g8,h8", -4 * 85, id="four open threes against"),
    ],
)
def test_otherwise_it_follows_the_threats_and_the_mean_shape(start, threats):
    board = board_of("gomoku")
    position = board.read_start(start)
    near = candidates(board, position, board.moves(position))
    own, theirs = (
        sum(shape_score(board, position.cells, c, side) for c in near) for side in (0, 1)
    )

    lead = 30 + threats + (own - theirs) / len(near)

    assert chance(start) == round(100 / (1 + exp(-0.006 * lead)))
