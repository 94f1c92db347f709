from dataclasses import replace

import pytest

from domain.mahjong.layouts import Spot
from domain.mahjong.stack import Stack
from tests.support.tables import Seated


def table(tiles, piled=(), seats=2):
    """Tiles that lie apart. Each of `piled` is the place of one, which the next tile covers."""
    faces = tuple(tiles.split())
    ground = [Spot(4 * n, 0, 0) for n in range(len(faces) - len(piled))]
    stack = Stack((*ground, *(ground[place]._replace(layer=1) for place in piled)), faces)
    free, buried = tuple(stack.free()), frozenset(stack.buried())
    return Seated("mahjong-table", seats, stack=stack, free=free, buried=buried)


def test_the_seats_are_the_winds_and_east_begins():
    game = Seated("mahjong-table", 4)

    sides = [game.rules.side(game.view(), seat) for seat in range(4)]

    assert (sides, game.turn, game.view()["left"]) == (["East", "South", "West", "North"], [0], 100)


@pytest.mark.parametrize(
    ("pair", "points", "next_seat"),
    [
        ("2m 2m", 1, 1),
        ("8s 8s", 1, 1),
        ("1p 1p", 2, 1),
        ("9m 9m", 2, 1),
        ("1w 1w", 3, 1),
        ("1d 1d", 4, 1),
        ("1f 3f", 2, 0),
        ("4y 2y", 2, 0),
    ],
)
def test_a_pair_scores_by_its_kind_and_flowers_and_seasons_go_again(pair, points, next_seat):
    game = table(f"{pair} 5p 5p")

    game.play("1 0")

    assert (game.state.scores, game.turn) == ((points, 0), [next_seat])


def test_a_wholly_covered_face_is_told_only_when_it_is_uncovered():
    game = table("7s 2m 7s 2m", piled=[0])
    assert game.view(0)["tiles"] == ["?", "2m", "7s", "2m"]

    _, taken = game.play("1-3")

    assert (taken.uncovered, game.view()["tiles"]) == (((0, "7s"),), ["7s", None, "7s", None])


def test_the_deal_shows_what_the_view_shows_and_seals_the_rest_to_nobody():
    game = Seated("mahjong-table")
    (laid,) = game.events

    assert (list(laid.showing), laid.secrets[0].to) == (game.view()["tiles"], ())
    assert "?" in laid.showing
    assert "?" not in game.rules.opened_view(game.state, ())["tiles"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [("0-2", "not_free"), ("1-2", "no_match"), ("1-1", "same_tile"), ("1-9", "no_such_tile")],
)
def test_a_pair_must_be_two_free_tiles_that_match(move, reason):
    assert table("7s 2m 7s 2m", piled=[0]).why_not(move) == reason


def test_identical_flowers_match_only_their_like():
    game = table("1f 2f 1f 2f")
    game.state = replace(game.state, stack=replace(game.state.stack, identical=True))

    assert game.moves() == ["0-2", "1-3"]


def test_with_no_pair_left_the_tiles_are_shuffled_in_place_and_nobody_loses_a_turn():
    game = table("3m 4m 9p 9p 4m 3m", piled=[0, 1], seats=3)

    *_, laid = game.play("2-3")

    assert (laid.deal, game.view()["shuffled"], game.turn, game.moves()) == (2, True, [1], ["4-5"])
    assert [place for place, tile in enumerate(game.state.stack.tiles) if not tile] == [2, 3]
    assert sorted(filter(None, game.state.stack.tiles)) == ["3m", "3m", "4m", "4m"]


def test_the_game_ends_when_the_layout_is_clear_and_the_highest_score_wins():
    game = table("2m 2m 1d 1d")

    game.play("0-1", "2-3")

    assert (game.outcome.reason, game.outcome.winners) == ("cleared", (1,))


def test_the_game_ends_when_fewer_than_two_tiles_are_free():
    game = table("3m 9p 9p 3m", piled=[0])

    game.play("1-2")

    assert (game.outcome.reason, game.outcome.score) == ("no-moves", (2, 0))
