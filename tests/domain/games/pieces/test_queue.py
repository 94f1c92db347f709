from collections import Counter
from random import Random

import orjson
import pytest

from domain.boards.polyominoes import orientations
from domain.games.pieces.queue import DOMINOES, TETROMINOES
from tests.support.boards import Refereed
from tests.support.playing import Playing, types


def drawn(game, colour):
    draws = (event["data"] for event in game.events("pieces_drawn"))
    return [piece for draw in draws if draw["colour"] == colour for piece in draw["pieces"]]


def lay(game):
    return game.play(game.legal(game.on_turn).moves[0])


def test_half_of_the_dominoes_are_mixed():
    assert Counter("".join(sorted(piece)) for piece in DOMINOES) == {"bb": 1, "bw": 2, "ww": 1}


def test_the_seven_tetrominoes_come_in_every_half_black_colouring():
    shapes = Counter(piece.replace("b", "x").replace("w", "x") for piece in set(TETROMINOES))

    assert list(shapes.values()) == [6] * 7
    assert len(TETROMINOES) == 42
    assert all(piece.count("b") == piece.count("w") == 2 for piece in TETROMINOES)
    # S and Z, and L and J, are each other's mirror images.
    assert len({min(orientations(shape)) for shape in shapes}) == 5


@pytest.mark.parametrize("slug", ["domino-five", "block-five"])
def test_both_players_meet_the_same_pieces_in_the_same_order(slug):
    game = Playing(slug)
    game.play_out(Random(0))

    black, white = drawn(game, "black"), drawn(game, "white")

    assert len(white) > 10
    assert black[: len(white)] == white[: len(black)]
    assert len(set(black)) > 2


def test_the_seed_fixes_the_queue():
    first, again, other = (Playing("block-five", seed=seed).view()["pieces"] for seed in (1, 1, 2))

    assert first == again != other


def test_nothing_beyond_the_piece_in_hand_and_the_next_three_is_public():
    game = Playing("block-five")
    before = drawn(game, "black")

    assert types(lay(game)) == ["move_played", "pieces_drawn"]

    assert len(before) == 4
    assert game.view()["pieces"] == {"black": drawn(game, "black")[1:], "white": before}
    assert len(drawn(game, "black")) == 5
    assert game.match.table(game.now, {}).seed.hex().encode() not in orjson.dumps(game.record(0))


def test_a_single_a_pass_and_a_lost_turn_leave_the_queue_where_it_is():
    start = Refereed("block-five").view

    view = Refereed("block-five", "h8 forfeit").view

    assert (view["pieces"], view["laid"]) == (start["pieces"], {"black": 0, "white": 0})
    assert view["singles"] == {"black": 5, "white": 6}


def test_each_player_has_their_own_place_in_the_queue():
    pieces = Refereed("block-five", start="laid=2,0").view["pieces"]

    assert pieces["black"][:2] == pieces["white"][2:]


def test_the_queue_repeats_after_two_hundred():
    pieces = Refereed("block-five", start="laid=199,0").view["pieces"]

    assert pieces["black"][1:] == pieces["white"][:3]


def test_a_take_back_returns_the_piece_and_the_same_one_follows_it_again():
    game = Playing("block-five", seats=["me", "me"])
    before = game.view()
    lay(game)
    after = game.view()

    game.send(0, "take_back")

    assert game.view() == before
    lay(game)
    assert game.view() == after


def test_a_skip_spends_a_single_in_a_corner():
    game = Playing("block-five", {"skip": True})

    game.send(0, "skip_turn")

    assert game.view()["last_move"] in ("a1", "a15", "o1", "o15")
    assert game.view()["singles"]["black"] == 5
