"""Wins by blocking, and every draw that comes by counting."""

from itertools import product
from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.rules import Outcome
from tests.support.boards import Refereed, board_of

CHECKERS, RUSSIAN, POOL = "checkers", "russian-draughts", "pool-checkers"
BRAZILIAN, INTERNATIONAL = "brazilian-draughts", "international-draughts"
CANADIAN = "canadian-checkers"


def quiet_successors(board, position):
    """The positions after each king move that neither makes a capture nor offers one."""
    afters = (board.play(position, move) for move in board.moves(position))
    return [
        after
        for after in afters
        if after.counts.quiet_plies and not any(reply.victims for reply in board.moves(after))
    ]


def wander(board, position):
    """The positions of a game that goes on quietly, without repeating itself, until it ends."""
    chooser, path, seen = Random(0), [position], {position.pieces}
    while not path[-1].verdict:
        fresh = [after for after in quiet_successors(board, path[-1]) if after.pieces not in seen]
        if fresh:
            path.append(chooser.choice(fresh))
            seen.add(path[-1].pieces)
        else:
            path.pop()
    return path[1:]


def with_material(slug, white, black):
    """A quiet position with these forces, such as `KKM` and `K`."""
    board, chooser = board_of(slug), Random(0)
    row = board.grid.columns // 2
    for _ in range(100):
        free = chooser.sample(range(row + 1, len(board.squares.at) - row), len(white + black))
        white_list, black_list = (
            ",".join(f"{piece.strip('M')}{free.pop()}" for piece in force)
            for force in (white, black)
        )
        position = board.read_start(f"W:W{white_list}:B{black_list}")
        if len(quiet_successors(board, position)) >= 4:
            return board, position
    pytest.fail("White has no room to move a king")


def plies_left(slug, fen, moves):
    return Refereed(slug, moves, fen).view["endgame_plies_left"]


def test_taking_the_last_piece_wins_and_the_score_is_the_pieces_taken_by_seat():
    answer = Refereed(INTERNATIONAL, "22x33 39x28x19", "B:W28,39,44:B22,23")

    assert answer.outcome == Outcome((0,), "blocked", (2, 1))
    assert answer.view["captured"] == {"black": 1, "white": 2}
    assert Refereed(CHECKERS, "22x15", "W:W22:B18").outcome == Outcome((1,), "blocked", (0, 1))


def test_a_side_whose_pieces_cannot_move_loses():
    assert Refereed(INTERNATIONAL, "46-41", "W:W46,47:B36").result == ((0,), "blocked")
    assert Refereed(INTERNATIONAL, start="B:W41,47:B36").result == ((0,), "blocked")


def test_a_side_that_can_only_capture_is_not_blocked():
    assert Refereed(INTERNATIONAL, start="B:W41:B36").moves == ["36x47"]


def test_a_win_outranks_a_draw_that_the_same_move_completes():
    fen = "W:WK46,47:B36:H49"

    assert Refereed(INTERNATIONAL, "46-41", fen).result == ((0,), "blocked")
    assert Refereed(INTERNATIONAL, "46-37", fen).result == ((), "no-progress")


@pytest.mark.parametrize(
    ("slug", "plies"),
    [
        (CHECKERS, 80),
        (POOL, 80),
        (RUSSIAN, 30),
        (BRAZILIAN, 40),
        (INTERNATIONAL, 50),
        (CANADIAN, 50),
    ],
)
def test_a_run_of_turns_with_no_capture_and_no_man_moved_draws(slug, plies):
    path = wander(*with_material(slug, "KKM", "KKM"))

    assert (len(path), path[-1].verdict.reason) == (plies, "no-progress")
    assert (path[-1].verdict.winners, path[-1].verdict.score) == ((), (0, 0))


@pytest.mark.parametrize(("move", "black"), [("50-45", "K1,2,3"), ("46x5", "K1,2,10")])
def test_a_move_of_a_man_or_a_capture_starts_the_quiet_turns_again(move, black):
    answer = Refereed(INTERNATIONAL, move, f"W:WK46,49,50:B{black}:H49")

    assert (answer.outcome, answer.view["quiet_plies"]) == (None, 0)


@pytest.mark.parametrize(
    ("slug", "fen", "there_and_back", "draws"),
    [
        (CHECKERS, "W:WK29,32:BK1,4", "29-25 1-5 25-29 5-1", False),
        (POOL, "W:WK30,32:BK1,4", "30-25 1-5 25-30 5-1", False),
        (RUSSIAN, "W:WK30,32:BK1,4", "30-25 1-5 25-30 5-1", True),
        (BRAZILIAN, "W:WK30,32:BK1,4", "30-25 1-5 25-30 5-1", True),
        (INTERNATIONAL, "W:WK47,50:BK1,4", "47-41 1-6 41-47 6-1", True),
        (CANADIAN, "W:WK68,72:BK1,4", "68-61 1-7 61-68 7-1", True),
    ],
)
def test_a_third_repetition_draws_except_in_checkers_and_pool(slug, fen, there_and_back, draws):
    moves = there_and_back.split() * 2

    assert Refereed(slug, moves[:-1], fen).outcome is None
    answer = Refereed(slug, moves, fen)
    assert answer.view["repetitions"] == 3
    assert answer.result == (((), "repetition") if draws else None)


def test_the_same_squares_with_the_other_side_to_move_are_no_repetition():
    fen = "W:WK47,50:BK1,4"

    view = Refereed(INTERNATIONAL, "47-41 1-6 41-36 6-1 36-47", fen).view

    assert (view["fen"], view["repetitions"]) == (f"B{fen[1:]}", 1)


@pytest.mark.parametrize(
    ("slug", "one", "other", "turns_each"),
    [
        *product([INTERNATIONAL, CANADIAN], ["KKK", "KKM", "KMM"], ["K"], [16]),
        *product([INTERNATIONAL, CANADIAN, BRAZILIAN, RUSSIAN], ["KK", "KM", "K"], ["K"], [5]),
        (BRAZILIAN, "KK", "KK", 5),
        (BRAZILIAN, "KK", "KM", 5),
        (RUSSIAN, "KKK", "K", 15),
        (RUSSIAN, "KKKKK", "K", 15),
        (POOL, "KKK", "K", 13),
    ],
)
def test_an_endgame_is_drawn_after_its_count_whichever_side_is_ahead(slug, one, other, turns_each):
    for white, black in ((one, other), (other, one)):
        path = wander(*with_material(slug, white, black))

        assert (len(path), path[-1].verdict.reason) == (2 * turns_each, "endgame-count")


@pytest.mark.parametrize(
    ("slug", "white", "black", "plies"),
    [
        (CHECKERS, "K", "K", None),
        (POOL, "KK", "K", None),
        (POOL, "KKM", "K", None),
        (POOL, "KKKK", "K", None),
        (BRAZILIAN, "KM", "KM", None),
        (BRAZILIAN, "KKK", "K", None),
        (INTERNATIONAL, "KKKK", "K", None),
        (INTERNATIONAL, "K", "MMM", None),
        (INTERNATIONAL, "KK", "KK", None),
        (RUSSIAN, "KK", "M", None),
        (RUSSIAN, "KKM", "K", 60),
        (RUSSIAN, "KKKM", "K", 60),
        (RUSSIAN, "KMM", "KMM", 120),
        (RUSSIAN, "KMMM", "KMM", 120),
        (RUSSIAN, "KMMM", "KMMM", None),
    ],
)
def test_each_count_applies_to_its_own_material_alone(slug, white, black, plies):
    board, position = with_material(slug, white, black)

    assert board.view(position)["endgame_plies_left"] == plies


@pytest.mark.parametrize(
    ("fen", "plies", "man_moves"),
    [
        ("W:WKa1,h2:BKb8,a7", 60, "h2-g3 g3-h4 h4-g5"),
        ("W:WKa1,h2,e1:BKb8,a7,d8", 120, "h2-g3 g3-h4 h4-g5 g5-h6 e1-f2 f2-g3 g3-h4"),
    ],
)
def test_the_long_russian_counts_run_out_although_men_keep_moving(fen, plies, man_moves):
    # Lost turns stand in for king moves. A man moves before each run of thirty is complete.
    moves = [each for move in man_moves.split() for each in (move, *["forfeit"] * 19)][:plies]

    assert Refereed(RUSSIAN, moves[:-1], fen).outcome is None
    assert Refereed(RUSSIAN, moves, fen).result == ((), "endgame-count")


def test_a_count_starts_after_the_turn_that_brings_its_material():
    assert plies_left(INTERNATIONAL, "W:W7:BK46", "") is None
    assert plies_left(INTERNATIONAL, "W:W7:BK46", "7-1") == 10
    assert plies_left(INTERNATIONAL, "W:WK47:BK1,K5,42", "47x15") == 10


@pytest.mark.parametrize(("slug", "left"), [(BRAZILIAN, 7), (RUSSIAN, 10)])
def test_a_crowning_or_capture_within_a_count_restarts_it_only_in_russian(slug, left):
    assert plies_left(slug, "W:WKc1,c7:BKh8", "c1-a3 h8-a1 c7-d8") == left
    assert plies_left(slug, "B:WKc1,Kg1:BKh8", "h8-a1 c1-b2 a1xh8") == left


def test_a_crowning_does_not_restart_the_sixteen_turns():
    assert plies_left(INTERNATIONAL, "W:WK47,7,45:BK5", "47-36 5-46 7-1") == 29


def test_a_capture_into_another_count_ends_the_first_and_starts_the_second_afresh():
    fen = "W:WK47,K49,45:BK5"
    late = ["forfeit"] * 28

    assert plies_left(INTERNATIONAL, fen, [*late, "47-41"]) == 3
    assert plies_left(INTERNATIONAL, fen, [*late, "47-41", "5x46"]) == 10


def test_lost_turns_repeat_no_position_and_lift_no_piece():
    fen = "W:W28,50:B14,23"

    answer = Refereed(INTERNATIONAL, ["forfeit"] * 6, fen)

    assert (answer.outcome, answer.view["fen"], answer.moves) == (None, fen, ["28x19x10"])
    assert (answer.view["quiet_plies"], answer.view["repetitions"]) == (6, 1)


def test_a_lost_turn_can_leave_the_opponent_blocked():
    assert Refereed(INTERNATIONAL, "forfeit", "W:W41,47:B36").result == ((0,), "blocked")


def test_the_rules_text_follows_the_row():
    checkers, russian, international = (
        " ".join(standard_catalogue().game(slug).text().values())
        for slug in (CHECKERS, RUSSIAN, INTERNATIONAL)
    )

    for says in ("12 men", "forwards only", "40 turns each", "may make any"):
        assert says in checkers
    for says in ("jumps on as a king", "4 or 5 pieces on the board, it is drawn after 30 turns"):
        assert says in russian
    for says in ("20 men", "stays a man", "the most pieces", "third time", "a king and two men"):
        assert says in international
    assert "third time" not in checkers
