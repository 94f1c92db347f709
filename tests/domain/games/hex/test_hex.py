from dataclasses import replace
from random import Random

import pytest

from domain.boards.rules import BoardRules
from domain.games.hex import GAMES
from domain.games.hex.rows import HEX
from tests.support.boards import Refereed, board_of, perft, refusal, why_illegal
from tests.support.playing import Playing
from tests.support.shuffled_play import check_random_match

COLUMN = [f"f{row}" for row in range(1, 12)]
ROW = [f"{letter}6" for letter in "abcdefghijk"]
SHORT_DIAGONAL = [f"{letter}{11 - n}" for n, letter in enumerate("abcdefghijk")]
LONG_DIAGONAL = [f"{letter}{n + 1}" for n, letter in enumerate("abcdefghijk")]


def completed(colour, chain, last=5):
    others = ",".join(chain[:last] + chain[last + 1 :])
    return Refereed("hex", chain[last], f"{colour}={others} turn={colour}")


def test_perft_matches_openspiel_on_three_by_three():
    board = BoardRules(replace(HEX, sizes=(3,), size=3)).board()

    counts = [perft(board, board.start(), depth) for depth in range(1, 8)]

    assert counts == [9, 72, 504, 3024, 15120, 54720, 146880]


@pytest.mark.parametrize("last", [0, 5, 10])
def test_black_joins_top_to_bottom_and_white_left_to_right(last):
    assert completed("black", COLUMN, last).result == ((0,), "connection")
    assert completed("white", ROW, last).result == ((1,), "connection")


def test_joining_the_opponents_sides_does_nothing():
    assert completed("black", ROW).outcome is None
    assert completed("white", COLUMN).outcome is None


@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_corner_belongs_to_both_sides_and_only_the_short_diagonal_is_a_chain(colour):
    assert completed(colour, SHORT_DIAGONAL).outcome.reason == "connection"
    assert completed(colour, LONG_DIAGONAL).outcome is None


def test_a_chain_does_not_go_round_the_edge():
    left, right = [f"a{row}" for row in range(6, 12)], [f"k{row}" for row in range(1, 7)]

    assert completed("black", left + right).outcome is None


def test_the_winning_chain_is_shown_without_stray_stones():
    game = Refereed("hex", start=f"black=a1,k11,{','.join(COLUMN)}")

    assert (game.result, game.view["decisive"]) == (((0,), "connection"), COLUMN)


def test_rows_count_from_the_top_and_a_stone_needs_an_empty_cell():
    assert Refereed("hex", size=19).moves[:2] == ["a1", "b1"]
    assert why_illegal("hex", ["i9", " I 9"]) == "point_occupied"


@pytest.mark.parametrize(("choice", "mover"), [("black", 0), ("white", 1)])
def test_in_the_swap_opening_one_seat_lays_three_stones_and_the_other_chooses(choice, mover):
    laying, laid = (Refereed("hex", moves, opening="swap") for moves in ("a1", "a1 f6 k2"))
    chosen = Refereed("hex", f"a1 f6 k2 {choice}", opening="swap")

    assert (laying.turn, laid.turn, laid.moves) == ((0,), (1,), ["black", "white"])
    assert chosen.view["diagram"] == "black=a1,k2 white=f6 turn=white"
    assert chosen.turn == (mover,)


def test_a_head_start_is_up_to_three_free_turns():
    game = Refereed("hex", "a1 a2 a3 a4", head_start={"colour": "black", "free_turns": 3})

    assert game.view["diagram"] == "black=a1,a2,a3,a4 white= turn=white"


def test_hex_has_no_draw_by_agreement_or_by_length():
    assert Playing("hex").refused(0, "offer_draw").code == "not_in_this_game"
    assert refusal("hex", length_limit="half").code == "unknown_field"


def test_every_game_has_a_winner_and_is_read_the_same_from_its_diagram():
    board, chooser = board_of("hex"), Random(0)
    for _ in range(20):
        position = board.start()
        while not position.verdict:
            position = board.play(position, chooser.choice(board.moves(position)))
            assert board.arranged(board.diagram(position)) == position
        assert position.verdict.winners == (1 - position.turn,)


def test_random_play_with_random_settings_ends_replays_and_verifies():
    chooser = Random(0)
    for opening in ("free", "swap") * 2:
        check_random_match(*GAMES, chooser, opening=opening)
