from collections import Counter
from random import Random

import pytest

from domain.games.mahjong_solitaire.board import Board, Step, written
from domain.games.mahjong_solitaire.puzzle import MahjongSettings, MahjongSolitaire
from domain.mahjong.dealing import deal, redeal
from domain.mahjong.layouts import Spot, layout_named
from domain.mahjong.stack import Stack
from domain.runs.puzzle import Commission, Sight
from scoresheet.record.chance import Chance
from tests.support.playing import Playing
from tests.support.refusals import refusal_of

MAHJONG = MahjongSolitaire()
SIZES = {"torii": 64, "fuji": 100, "castle": 120, "turtle": 144}


def board(*tiles, identical=False):
    """Each tile is its face, x, y and layer."""
    stack = Stack(tuple(Spot(*at) for _, *at in tiles), tuple(t[0] for t in tiles), identical)
    return Board((Step(stack, ()),), bytes(32))


def row(faces, **options):
    return board(*((face, 2 * n, 0, 0) for n, face in enumerate(faces.split())), **options)


def after(board, *moves):
    for move in moves:
        board = board.after(board.read(move))
    return board


def reason(board, move):
    return refusal_of(board.read, move).facts["reason"]


@pytest.mark.parametrize("identical", [False, True])
@pytest.mark.parametrize("name", SIZES)
def test_deals_replay_to_a_win_through_the_checker(name, identical):
    layout = layout_named(name)
    assert len(set(layout)) == len(layout) == SIZES[name]
    for seed in range(4):
        dealt = deal(layout, Chance(bytes([seed]) * 32, name), identical=identical)
        start = Board((Step(Stack(layout, dealt.tiles, identical), dealt.line),), bytes(32))
        assert after(start, *map(written, dealt.line)).stack.left == 0


def test_the_turtle_takes_the_whole_set_and_opens_with_35_free_tiles():
    layout = layout_named("turtle")
    tiles = deal(layout, Chance(bytes(32), ""), identical=False).tiles

    assert Counter(Counter(tiles).values()) == {4: 34, 1: 8}
    assert len(Stack(layout, tiles).free()) == 35


def test_half_a_tile_covers_and_half_a_side_blocks():
    covered = board(("1m", 0, 0, 0), ("1m", 2, 0, 0), ("2m", 3, 1, 1))
    flanked = board(("1m", 0, 1, 0), ("2m", 2, 0, 0), ("1m", 4, 1, 0), ("2m", 2, 4, 0))

    assert (covered.stack.free(), covered.stack.buried()) == ([0, 2], set())
    assert flanked.stack.free() == [0, 2, 3]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("0-3", "no_match"),
        ("0-2", "not_free"),
        ("0-0", "same_tile"),
        ("0-9", "no_such_tile"),
        ("undo", "nothing_to_undo"),
    ],
)
def test_a_move_against_the_rules_names_the_rule(move, why):
    assert reason(row("1m 2p 1m 2p"), move) == why


def test_flowers_match_flowers_and_seasons_seasons_unless_they_must_be_identical():
    assert row("1f 3f").stack.pairs() == row("2y 4y").stack.pairs() == [(0, 1)]
    assert row("1f 1y").stack.pairs() == row("1f 3f", identical=True).stack.pairs() == []


def test_a_shuffle_needs_a_dead_end_and_can_be_undone_but_not_drawn_again():
    stuck = row("1m 2p 1m 2p")

    shuffled = after(stuck, "shuffle")

    assert reason(shuffled, "shuffle") == "pair_left"
    assert after(shuffled, "0-3", "1-2").stack.left == 0
    assert after(shuffled, "undo", "shuffle") == shuffled


def test_shuffles_of_real_dead_ends_keep_the_tiles_and_can_be_cleared():
    chooser, layout, cleared = Random(5), layout_named("castle"), 0
    for seed in range(12):
        chance = Chance(bytes([seed]) * 32, "")
        stack = Stack(layout, deal(layout, chance, identical=False).tiles)
        while pairs := stack.pairs():
            stack = stack.without(chooser.choice(pairs))
        again = redeal(layout, stack.tiles, chance)

        assert Counter(again.tiles) == Counter(stack.tiles)
        assert [*map(bool, again.tiles)] == [*map(bool, stack.tiles)]
        if again.line:
            start = Board((Step(Stack(layout, again.tiles), ()),), bytes(32))
            assert after(start, *map(written, again.line)).stack.left == 0
            cleared += 1
    assert cleared >= 3


def test_a_shape_that_cannot_be_cleared_is_still_shuffled_to_give_a_pair():
    pile = board(("1m", 0, 0, 0), ("2p", 4, 0, 0), ("2p", 0, 0, 1), ("1m", 0, 0, 2))
    assert after(pile, "shuffle").stack.pairs() == [(1, 3)]


def test_the_levels_are_in_order_of_how_often_random_play_clears_them():
    def cleared(level):
        settings = MahjongSettings(layout="torii", level=level)
        return MAHJONG.make(settings, Commission(bytes(32))).public["cleared"]

    easy, medium, hard = map(cleared, ("easy", "medium", "hard"))
    assert easy >= medium >= hard
    assert easy > hard


def test_a_wholly_covered_face_is_not_shown():
    pile = board(("1m", 0, 0, 0), ("2p", 4, 0, 0), ("1m", 0, 0, 1), ("2p", 5, 0, 1))
    assert MAHJONG.view(pile, Sight.PLAYER)["tiles"] == ["?", "2p", "1m", "2p"]


def test_a_hint_shows_a_pair_and_is_paid_for_once():
    game = Playing("mahjong-solitaire", {"layout": "torii", "hints": True})
    game.send(0, "hint")
    seen = game.view(0)

    assert written(seen["hint"]) in seen["moves"]
    assert game.refused(0, "hint").facts == {"reason": "hint_showing"}
    assert game.play_out(Random(0)).score == (64 * 5 - 50,)
