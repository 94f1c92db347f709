from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from domain.boards.polyominoes import orientations, stencils
from domain.games.block_party import GAMES
from domain.games.block_party.pieces import PIECES
from domain.refusals import Refused
from tests.support.boards import Refereed, board_of, refusal, why_illegal
from tests.support.playing import Playing
from tests.support.shuffled_play import check_random_match

SLUG = "block-five-party"


def test_the_pieces_are_the_twenty_one_free_polyominoes():
    assert Counter(piece.count("x") for piece in PIECES) == {1: 1, 2: 1, 3: 2, 4: 5, 5: 12}
    # The published numbers of fixed polyominoes, which no repeat or omission would give.
    fixed = {picture for piece in PIECES for picture in orientations(piece)}
    assert Counter(picture.count("x") for picture in fixed) == {1: 1, 2: 2, 3: 6, 4: 19, 5: 63}


def test_the_seats_start_from_their_corners_clockwise_from_the_top_left():
    game = Playing(SLUG)

    events = game.play("a20", "t20", "t1", "a1")

    assert [event["seat"] for event in events] == [0, 1, 2, 3]
    assert game.view()["diagram"] == "blue=a20 yellow=t20 red=t1 green=a1 turn=blue"


def test_there_are_fifty_eight_first_moves_and_each_covers_the_corner():
    moves = Refereed(SLUG).moves

    assert len(moves) == 58
    assert all("a20" in move.split(",") for move in moves)
    assert why_illegal(SLUG, "a1") == "corner_first"


@pytest.mark.parametrize("text", ["B20 A20 A19", "a19-a20-b20", "b20, a19; a20"])
def test_points_are_read_in_any_order_case_and_spacing(text):
    assert Refereed(SLUG, [text]).view["last_move"] == "a19,a20,b20"


def test_a_cell_has_no_colour_of_its_own():
    assert refusal(SLUG, "a20b").code == "unreadable_move"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("c19,d18", "wrong_shape"),
        ("c19,d19,e19,f19,g19,h19", "wrong_shape"),
        ("c19,c18", "piece_used"),
        ("c19,d19,e19", "point_occupied"),
        ("b19,c19,c18", "sides_touch"),
        ("h8", "no_corner"),
        ("f18", "no_corner"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    assert why_illegal(SLUG, move, "blue=a20,b20 red=e19") == reason


def test_a_piece_may_lie_along_another_colour_and_leaves_the_hand():
    game = Refereed(SLUG, "c19,d19,d18", "blue=a20,b20 red=e19")

    assert game.view["covered"] == {"blue": 5, "yellow": 0, "red": 1, "green": 0}
    assert set(PIECES) - set(game.view["pieces"]["blue"]) == {"xx", "xx/x."}


def test_a_colour_with_no_move_is_out_and_is_skipped_only_once():
    start = "blue=a20 red=b19"

    out, later = (Refereed(SLUG, moves, start) for moves in ("", "t20 c17,c18 a1"))

    assert (out.turn, out.view["out"], out.view["plies"]) == ((1,), ["blue"], 0)
    assert out.view["passes"] == [{"seat": 0, "reason": "no-move"}]
    assert (later.turn, later.view["passes"]) == ((1,), [])


def test_a_colour_that_only_loses_a_turn_on_time_stays_in():
    game = Refereed(SLUG, "forfeit t20 t1 a1")

    assert (game.turn, game.view["out"]) == ((0,), [])


def random_verdict(board, chooser):
    position = board.start()
    while not position.verdict:
        moves = board.moves(position)
        position = board.play(position, chooser.choice(moves)) if moves else board.passed(position)
    return position.verdict


def test_players_tied_at_the_top_share_the_win():
    verdicts = (random_verdict(board_of(SLUG), Random(seed)) for seed in range(100))

    tied = next(verdict for verdict in verdicts if verdict.score.count(max(verdict.score)) == 2)

    assert [tied.score[colour] for colour in tied.winners] == [max(tied.score)] * 2


def test_a_game_ends_when_all_are_out_and_the_score_is_the_cells_covered():
    game = Playing(SLUG)

    outcome = game.play_out(Random(0))

    assert outcome.reason == "count"
    assert outcome.score == tuple(map(len, game.view()["points"].values()))
    assert outcome.winners == tuple(s for s in range(4) if outcome.score[s] == max(outcome.score))
    assert sorted(event["seat"] for event in game.events("turn_skipped")) == [0, 1, 2, 3]
    assert Refereed(SLUG, start=game.view()["diagram"]).outcome == outcome


@pytest.mark.parametrize(
    "start", ["blue=a20,b19", "blue=a1,a2,a3,a4,a5,a6", "out=blue", "out=mauve", "turn=black"]
)
def test_a_start_that_the_game_could_not_hold_is_refused(start):
    assert refusal(SLUG, start=start).code == "bad_start"


def accepted(board, position):
    """Every place for every piece, put to the rules one at a time."""
    everywhere = (1 << board.grid.area) - 1
    for stencil in (stencil for piece in PIECES for stencil in stencils(board.grid, piece)):
        cells, anchors = stencil.cells(), stencil.within(everywhere)
        for move in (cells << at for at in board.grid.cells if anchors >> at & 1):
            with suppress(Refused):
                board.check(position, move)
                yield move


def test_the_moves_listed_are_exactly_those_that_are_accepted():
    board, chooser = board_of(SLUG), Random(0)
    position = board.start()
    for _ in range(25):
        position = board.play(position, chooser.choice(board.moves(position)))

    assert board.moves(position) == list(accepted(board, position))
    assert board.listed(position) == [board.write(move) for move in board.moves(position)]


def test_random_play_with_take_backs_ends_replays_and_verifies():
    chooser = Random(0)
    for _ in range(3):
        check_random_match(*GAMES, chooser, take_back=True)
