"""The checker rules."""

import orjson
import pytest

from domain.games.backgammon.board import BAR, Board, side_of
from domain.games.backgammon.gnubg import position_id, read_position_id
from domain.games.backgammon.meaning import meant
from domain.games.backgammon.notation import listed, spell
from domain.games.backgammon.plays import plays
from tests.support.backgammon import playing_from, seen, xgid
from tests.support.corpus import corpus
from tests.support.playing import Playing, types

CLOSED = dict.fromkeys(range(1, 7), 2)


@pytest.fixture(scope="module")
def published():
    rows = map(orjson.loads, corpus("backgammon/legal-plays.jsonl").read_bytes().splitlines())
    return [(read_position_id(r["position_id"]), tuple(r["dice"]), r["results"]) for r in rows]


def moves(mover, opponent, dice):
    return list(listed(Board(side_of(mover), side_of(opponent)), dice))


def test_every_published_roll_gives_exactly_its_results(published):
    assert len(published) == 1100
    for board, dice, results in published:
        found = [play.board for play in plays(board, dice)] or [board]
        assert sorted(map(position_id, found)) == sorted(results), (position_id(board), dice)


def test_every_published_play_is_read_back_with_its_steps_in_another_order(published):
    for board, dice, _ in published:
        for move, play in listed(board, dice).items():
            assert board.after(play.steps) == play.board
            assert meant(board, dice, f" {spell(reversed(play.steps))}") == move


def test_both_dice_must_be_played_if_they_can_be():
    # 13/9 is open, but then no 6 could be played.
    assert moves({24: 1, 13: 1}, {7: 2, 11: 2, 22: 2}, (6, 4)) == ["24/20 13/7"]


def test_if_only_one_die_can_be_played_it_is_the_higher():
    assert moves({24: 1}, {12: 2}, (5, 6)) == ["24/18"]


def test_the_lower_die_is_played_if_the_higher_cannot_be():
    assert moves({24: 1}, {12: 2, 7: 2}, (5, 6)) == ["24/19"]


def test_a_double_is_played_as_far_as_it_goes():
    assert moves({24: 1}, {13: 2}, (4, 4)) == ["24/20 20/16"]


def test_every_checker_on_the_bar_enters_before_any_other_moves():
    assert moves({BAR: 2, 13: 1}, {6: 2}, (6, 3)) == ["bar/22"]
    assert moves({BAR: 1, 13: 1}, CLOSED, (6, 3)) == []


def test_nothing_is_borne_off_until_all_are_home():
    assert moves({13: 1, 2: 1}, {1: 1}, (3, 2)) == ["13/10 10/8"]
    assert moves({9: 1, 2: 1}, {1: 1}, (3, 2)) == ["9/6 6/4", "9/6 2/off"]


def test_a_larger_die_bears_off_only_the_rearmost_checker():
    assert moves({4: 2, 2: 2}, {1: 1}, (6, 5)) == ["4/off 4/off"]


def test_one_move_is_listed_for_each_resulting_position():
    assert moves({24: 1}, {2: 1}, (6, 5)) == ["24/18 18/13"]
    assert moves({24: 1}, {6: 1}, (6, 5)) == ["24/19 19/13", "24/18 18/13"]


def test_a_blot_that_is_hit_goes_to_the_bar():
    view = seen(xgid({8: 2}, {20: 1, 6: 2}, dice=(3, 1)), "8/5 8/7")

    assert (view["bar"], view["board"][1][19], view["last_play"]["hits"]) == ([0, 1], 0, [5])


def test_the_higher_die_of_the_opening_roll_moves_first_and_plays_both():
    starters = set()
    for seed in range(8):
        game = Playing("backgammon", seed=seed)
        thrown = game.events("dice_rolled")[0]["data"]["dice"]
        assert game.match.turn == [thrown.index(max(thrown))]
        assert game.view()["dice"] == thrown
        starters.add(game.on_turn)
    assert starters == {0, 1}


def test_a_roll_with_one_legal_play_is_played_by_the_server():
    game = playing_from(xgid({24: 1}, {2: 1}))

    events = game.send(0, "roll")

    assert types(events) == ["dice_rolled", "move_played"]
    assert (events[1]["seat"], events[1]["data"]["forced"]) == (0, True)
    assert events[1]["data"]["move"].startswith("24/")
    assert game.match.turn == [1]


def test_a_roll_with_no_legal_play_passes_the_turn():
    game = playing_from(xgid({BAR: 1}, CLOSED))

    assert game.send(0, "roll")[1]["data"] == {"move": "", "forced": True}
    assert game.match.turn == [1]
    assert game.view()["bar"] == [1, 0]


def test_a_move_needs_a_roll_and_a_roll_needs_its_move():
    game = playing_from(xgid())

    assert game.refused(0, "move", move="8/5 6/5").code == "not_rolled"
    game.send(0, "roll")
    assert game.refused(0, "roll").code == "already_rolled"
    assert game.refused(1, "move", move="8/5 6/5").code == "not_your_turn"
