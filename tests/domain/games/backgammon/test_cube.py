"""The cube: Crawford, Jacoby, beavers and automatic doubles."""

from itertools import count

import pytest

from tests.support.backgammon import (
    PLAYERS,
    concede,
    decisions,
    last_game,
    move,
    playing_from,
    to_the_first_move,
    xgid,
)
from tests.support.playing import Playing, types

MONEY = {"length": 0}
BEAVERS = xgid(length=0, beavers=True)


def exchanged(start, *commands):
    game = playing_from(start)
    for command in commands:
        game.send(game.on_turn, command)
    return game


def opening_with_ties(ties, **settings):
    games = (Playing("backgammon", settings, seed=seed) for seed in count())
    return next(game for game in games if game.events("dice_rolled")[0]["data"]["ties"] == ties)


@pytest.mark.parametrize("owner", [None, 0])
def test_the_player_on_roll_may_double_if_the_cube_is_centred_or_theirs(owner):
    game = playing_from(xgid(cube=2, owner=owner))

    assert decisions(game, 0) == ["roll", "double"]
    assert game.refused(1, "double").code == "not_your_turn"
    assert game.send(0, "double")[0]["data"] == {"value": 4}
    assert game.view()["double"] == {"seat": 0, "kind": "double", "value": 4}
    assert (game.match.turn, decisions(game, 1)) == ([1], ["take", "pass"])


def test_nobody_doubles_with_the_opponents_cube():
    game = playing_from(xgid(cube=2, owner=1))

    assert decisions(game, 0) == ["roll"]
    assert game.refused(0, "double").code == "cube_not_yours"


def test_nobody_doubles_after_rolling():
    assert exchanged(xgid(), "roll").refused(0, "double").code == "already_rolled"


def test_a_take_doubles_the_cube_and_gives_it_to_the_taker():
    game = exchanged(xgid(), "double", "take")

    assert game.view()["cube"] == {"value": 2, "owner": 1}
    assert (game.match.turn, decisions(game, 0)) == ([0], ["roll"])


def test_a_pass_loses_the_stake_as_it_was_before_the_double():
    ended = last_game(exchanged(xgid(cube=2, owner=0), "double", "pass"))

    assert (ended["reason"], ended["points"], ended["score"]) == ("passed", 2, [2, 0])


@pytest.mark.parametrize("answer", ["take", "pass", "beaver"])
def test_there_is_no_answer_without_a_double(answer):
    assert playing_from(BEAVERS).refused(0, answer).code == "no_double"


def test_the_cube_goes_beyond_64_and_stops_only_where_the_format_does():
    game = exchanged(xgid(cube=2**19, owner=0, length=0, beavers=True), "double")

    assert game.refused(1, "beaver").code == "cube_limit"
    game.send(1, "take")
    game.send(0, "roll")
    move(game)
    assert decisions(game, 1) == ["roll"]
    assert game.refused(1, "double").code == "cube_limit"


def test_the_first_game_in_which_a_player_needs_one_point_is_the_crawford_game():
    game = Playing("backgammon", {"length": 3})

    assert not concede(game, 1)["crawford"]
    assert concede(game, 1)["crawford"]
    move(game)
    assert game.view()["crawford"]
    assert decisions(game, game.on_turn) == ["roll"]


def test_a_match_to_one_point_has_no_cube():
    game = Playing("backgammon", {"length": 1})
    move(game)

    assert game.refused(game.on_turn, "double").code == "crawford_game"


def test_a_money_session_has_no_crawford_game():
    game = Playing("backgammon", MONEY)

    assert not any(concede(game, 0)["crawford"] for _ in range(3))


@pytest.mark.parametrize(
    ("position", "points"),
    [({"length": 0}, 1), ({"length": 0, "cube": 2, "owner": 1}, 4), ({"length": 7}, 2)],
)
def test_jacoby_counts_a_money_gammon_single_until_a_player_turns_the_cube(position, points):
    assert last_game(exchanged(xgid({1: 1}, {6: 15}, **position), "roll"))["points"] == points


def test_jacoby_applies_to_resigned_gammons_too():
    ended = concede(Playing("backgammon", MONEY), 0, "backgammon")

    assert (ended["result"], ended["points"]) == ("single", 1)


def test_a_beaver_redoubles_at_once_and_keeps_the_cube():
    game = exchanged(BEAVERS, "double", "beaver")

    assert game.view()["double"] == {"seat": 1, "kind": "beaver", "value": 4}
    assert decisions(game, 0) == ["take", "pass", "beaver"]
    game.send(0, "take")
    assert game.view()["cube"] == {"value": 4, "owner": 1}
    assert (game.match.turn, decisions(game, 0)) == ([0], ["roll"])


def test_a_raccoon_is_the_last_redouble_and_leaves_the_cube_where_it_is():
    game = exchanged(BEAVERS, "double", "beaver", "beaver")

    assert game.events("beaver_offered")[-1]["data"] == {"value": 8, "raccoon": True}
    assert game.refused(1, "beaver").code == "redouble_limit"
    game.send(1, "take")
    assert (game.view()["cube"], game.match.turn) == ({"value": 8, "owner": 1}, [0])


@pytest.mark.parametrize(("redoubles", "score"), [(0, [1, 0]), (1, [0, 2]), (2, [4, 0])])
def test_a_pass_costs_the_value_before_the_latest_redouble(redoubles, score):
    game = exchanged(BEAVERS, "double", *["beaver"] * redoubles, "pass")

    assert game.view()["score"] == score


@pytest.mark.parametrize("settings", [MONEY, {"length": 5, "beavers": True}])
def test_beavers_are_only_for_money_and_only_if_chosen(settings):
    game = Playing("backgammon", settings)
    move(game)
    game.send(game.on_turn, "double")

    assert game.refused(game.on_turn, "beaver").code == "no_beavers"


@pytest.mark.parametrize(("ties", "cap", "value"), [(0, 3, 1), (1, 0, 1), (2, 1, 2), (2, 3, 4)])
def test_each_tied_opening_roll_turns_the_cube_up_to_the_cap(ties, cap, value):
    game = opening_with_ties(ties, length=0, auto_doubles=cap)

    assert game.view()["cube"] == {"value": value, "owner": None}
    assert len(game.events("cube_turned")) == (value > 1)


def test_jacoby_still_applies_after_an_automatic_double():
    game = opening_with_ties(1, length=0, auto_doubles=2)

    assert concede(game, 0, "gammon")["points"] == 2


def test_a_tie_turns_the_cube_when_a_player_gives_the_last_link_too():
    game = to_the_first_move(Playing("backgammon", MONEY | {"auto_doubles": 1}, custody=PLAYERS))
    while not game.events("dice_rolled")[-1]["data"]["ties"]:
        concede(game, 0)
        to_the_first_move(game)

    assert types(game.events()[-2:]) == ["dice_rolled", "cube_turned"]
    assert game.view()["cube"]["value"] == 2
