"""Mancala and Dots and Boxes, played at random here and in OpenSpiel at once."""

from collections import Counter
from random import Random

import pytest

from domain.games.dots_and_boxes.lattice import dot
from tests.support.openspiel import Twins


def test_kalah_agrees(pyspiel):
    chooser, winners = Random("kalah"), set()
    # Its holes are the second store, the first row, the first store and the second row.
    spelt = "-abcdef-ghijkl"
    for _ in range(150):
        game = Twins(pyspiel.load_game("mancala"), "mancala")
        game.play_out(chooser, spelt.__getitem__)
        game.agreed_ending()
        winners.add(game.outcome.winners)

    assert winners == {(0,), (1,), ()}


def test_oware_agrees_until_a_position_repeats_which_ends_openspiels_game_at_once(pyspiel):
    chooser, endings = Random("oware"), Counter()
    for _ in range(150):
        game = Twins(pyspiel.load_game("oware"), "mancala", rules="oware")
        while game.going_on:
            row = ("abcdef", "ghijkl")[game.mover]
            game.play_one(chooser.choice, {row[a]: [a] for a in game.theirs.legal_actions()})
        if game.outcome is None:
            assert game.ours.earlier.count((game.ours.pits, game.ours.turn)) == 1
            endings["repeated"] += 1
        else:
            endings[game.agreed_ending()] += 1

    assert endings.keys() == {"majority", "empty-row", "repeated"}


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_dots_and_boxes_agrees(pyspiel, size):
    chooser = Random(size)
    theirs = pyspiel.load_game("dots_and_boxes", {"num_rows": size, "num_cols": size})
    # Its actions are the lines across, row by row, and then the others.
    spelt = [f"{dot(x, y)}h" for y in range(size + 1) for x in range(size)]
    spelt += [f"{dot(x, y)}v" for y in range(size) for x in range(size + 1)]
    for _ in range(20):
        game = Twins(theirs, "dots-and-boxes", size=size)
        game.play_out(chooser, spelt.__getitem__)
        game.agreed_ending()
