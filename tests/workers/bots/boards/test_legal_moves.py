"""No bot offers an illegal move. The referee plays each answer, and would refuse one."""

import os
from itertools import cycle

import pytest

from domain.boards.rules import BoardRules
from domain.bots import BOTS, bots_for
from domain.catalogue import standard_catalogue
from tests.support.sparring import Sparring, at_random, bot

GAMES = [rules for rules in standard_catalogue() if any(b.grade for b in bots_for(rules))]
BOARD_GAMES = [rules.game for rules in GAMES if isinstance(rules, BoardRules)]
THOROUGH = bool(os.environ.get("SCORESHEET_TEST_THOROUGH"))
"""Then the bots make every move of each game, and not a few spread through it."""

HANDICAPS = (
    *({toggle: True} for toggle in ("no_double_three", "no_double_four", "no_overline")),
    *({toggle: True} for toggle in ("exact_line", "open_line", "longer_line")),
    *({"single_stone": True}, {"no_captures": True}, {"second_stone": 7}),
)


def hasty_bots(rules):
    """The strongest first, since they have the most code to go wrong."""
    offered = sorted(bots_for(rules), key=lambda each: (each.role == "character", -each.grade))
    return cycle(bot(each.slug, haste=200, width=12, blunder=0) for each in offered)


def check(game, settings, *, moves, every, seats=None):
    sparring = Sparring(game, settings, seats=seats)
    bots, asked = hasty_bots(sparring.rules), 0
    while sparring.outcome is None and sparring.moves < (400 if THOROUGH else moves):
        if THOROUGH or sparring.moves % every == 0 or getattr(sparring.state, "opening", None):
            listed, move = sparring.view()["legal"]["moves"], sparring.answer(next(bots))
            assert move in listed
            asked += 1
        else:
            move = sparring.answer(at_random)
        sparring.play(move)
    assert asked > 1


def test_the_grades_play_all_48_board_games_the_four_for_groups_and_chess():
    boards = {rules.slug for rules in standard_catalogue() if isinstance(rules, BoardRules)}
    assert {rules.slug for rules in GAMES} == {*boards, "chess"}
    assert len(GAMES) >= 53
    assert len([each for each in BOTS if each.grade]) == 17


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_from_the_first_move_to_a_crowded_board(rules):
    game = getattr(rules, "game", None)
    smallest = {"size": min(game.sizes)} if game else {}
    every = 1 if game and min(game.sizes) < 6 else 3 if game and min(game.sizes) < 9 else 7
    check(rules.slug, smallest, moves=70, every=every, seats=rules.seat_counts[-1])


@pytest.mark.parametrize(
    ("game", "opening"), [(g.slug, name) for g in BOARD_GAMES for name in g.openings[1:]]
)
def test_through_every_opening(game, opening):
    size = min(standard_catalogue().game(game).game.sizes)
    check(game, {"opening": opening, "size": size}, moves=24 if "-" in opening else 12, every=99)


@pytest.mark.parametrize(
    "game", [g for g in BOARD_GAMES if getattr(g, "handicaps", False)], ids=lambda g: g.slug
)
def test_under_every_handicap(game):
    offered = game.own_settings()["handicap"].kind.__args__[0].model_fields
    handicaps = [each for each in HANDICAPS if each.keys() <= offered.keys()]
    assert len(handicaps) == len(offered) - 1
    for handicap, colour in zip(handicaps, cycle(("black", "white"))):
        settings = {"size": min(game.sizes), "handicap": handicap | {"colour": colour}}
        check(game.slug, settings, moves=40, every=13 if "second_stone" not in handicap else 3)


@pytest.mark.parametrize(
    "game", [g for g in BOARD_GAMES if g.free_turns or g.odds], ids=lambda g: g.slug
)
def test_with_the_largest_head_start_on_the_largest_board(game):
    odds = {"odds": max(game.odds.amounts)} if game.odds else {}
    turns = {"free_turns": game.free_turns} if game.free_turns else {}
    settings = {"size": max(game.sizes), "head_start": {"colour": "white", **odds, **turns}}
    check(game.slug, settings, moves=4, every=3)


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("gomoku", {"line": 4, "star_blocks": True, "length_limit": "half", "skip": True}),
        ("toroidal-five", {"line": 6, "size": 9}),
        ("block-five", {"star_blocks": True}),
        ("drop-four", {"rows": 6}),
        ("giveaway-drop", {"opener": "lot"}),
        ("reversi", {"opener": "white", "centre": "laid"}),
    ],
)
def test_with_other_settings(game, settings):
    check(game, settings, moves=30, every=2)
