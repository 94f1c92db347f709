"""What the computer knows of each party game, beyond beating random players."""

from dataclasses import replace
from random import Random

import pytest

from domain.mahjong.layouts import layout_named
from domain.mahjong.stack import Stack
from tests.support.tables import Seated
from workers.bots.tables.turns import command


def choices(game):
    shown = game.shown_to_a_bot(game.turn[0])
    return {command(shown, Random(seed))["move"] for seed in range(8)}


def paper(undrawn, seats=2):
    game = Seated("dots-and-boxes", seats, {"size": 3})
    lines = dict.fromkeys(set(game.moves()) - set(undrawn.split()))
    return Seated("dots-and-boxes", seats, {"size": 3}, lines=lines)


CHAIN_OF_SIX = "a2v b2v c2v c3h c3v b3v a3v"


def test_it_offers_no_box_while_it_can_help_it():
    game = Seated("dots-and-boxes", 2, {"size": 3})
    game.play("a1h", "a1v")

    assert choices(game).isdisjoint({"a2h", "b1v"})


def test_it_opens_the_shortest_chain_and_two_boxes_in_the_middle():
    assert choices(paper(f"a1v b1v b1h {CHAIN_OF_SIX}")) == {"b1v"}


@pytest.mark.parametrize(
    ("rest", "seats", "line"), [(CHAIN_OF_SIX, 2, "b1h"), (CHAIN_OF_SIX, 3, "b1v"), ("", 2, "b1v")]
)
def test_it_hands_back_two_boxes_only_if_a_long_chain_then_comes_to_it(rest, seats, line):
    assert choices(paper(f"b1v b1h {rest}", seats)) == {line}


def test_in_kalah_it_goes_again_before_it_captures():
    assert choices(Seated("mancala", pits=(1, 0, 0, 3, 0, 0, 1, 1, 0, 0, 9, 0))) == {"d"}


@pytest.mark.parametrize(("blocked", "move"), [("1d", "18-26"), ("3s", "0-14")])
def test_in_mahjong_it_takes_less_rather_than_free_a_dragon_for_the_next_seat(blocked, move):
    # The first row of Torii: the nine at place 0 shuts in the tile beside it.
    faces = {0: "9p", 1: blocked, 2: "7m", 8: blocked, 14: "9p", 18: "2m", 26: "2m"}
    tiles = [faces.get(place) for place in range(64)]
    stack = Stack(layout_named("torii"), tuple(tiles))
    game = Seated("mahjong-table", 2, {"layout": "torii"}, stack=stack, free=tuple(stack.free()))
    game.state = replace(game.state, buried=frozenset())

    assert choices(game) == {move}
