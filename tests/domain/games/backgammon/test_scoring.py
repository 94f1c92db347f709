"""What games are worth, and how a match ends."""

import pytest

from domain.games.backgammon.board import BAR
from domain.rules import Outcome
from tests.support.backgammon import BACKGAMMON, concede, last_game, playing_from, xgid
from tests.support.playing import Playing, types


def borne_off_against(loser, **position):
    game = playing_from(xgid({1: 1}, loser, **position))
    return game, game.send(0, "roll")


@pytest.mark.parametrize(
    ("loser", "result", "points"),
    [
        ({6: 14}, "single", 2),
        ({6: 13, BAR: 1}, "single", 2),
        ({6: 15}, "gammon", 4),
        ({6: 14, 18: 1}, "gammon", 4),
        ({6: 14, 19: 1}, "backgammon", 6),
        ({6: 14, BAR: 1}, "backgammon", 6),
    ],
)
def test_a_game_is_worth_the_cube_times_one_two_or_three(loser, result, points):
    game, _ = borne_off_against(loser, cube=2, owner=1, length=9)

    assert last_game(game) == {
        "game": 1,
        "winner": 0,
        "reason": "borne_off",
        "result": result,
        "cube": 2,
        "points": points,
        "score": [points, 0],
        "crawford": False,
    }


def test_the_first_to_reach_the_length_wins_and_the_score_stops_there():
    game, events = borne_off_against({6: 15}, cube=4, owner=0, score=(2, 6))

    assert types(events)[-2:] == ["game_ended", "match_ended"]
    assert last_game(game)["points"] == 8
    assert game.match.outcome == Outcome((0,), "points", (7, 6))
    assert (game.view()["phase"], game.view()["off"]) == ("over", [15, 0])


def test_the_next_game_starts_by_itself_with_the_cube_centred():
    game, events = borne_off_against({6: 14}, cube=2, owner=1)

    assert types(events)[-2:] == ["game_ended", "dice_rolled"]
    assert events[-1]["data"]["opening"]
    view = game.view()
    assert (view["game"], view["phase"], view["pips"]) == (2, "move", [167, 167])
    assert view["cube"] == {"value": 1, "owner": None}


def test_a_money_session_has_no_target():
    game, _ = borne_off_against({6: 15}, cube=64, owner=1, length=0, score=(1000, 3))

    assert (game.match.status, game.view()["score"]) == ("playing", [1128, 3])


def test_the_games_of_a_match_are_listed_one_by_one():
    game = Playing("backgammon", {"length": 5})
    concede(game, 0, "gammon")
    concede(game, 1)

    listed = [(g["game"], g["winner"], g["result"], g["score"]) for g in game.view()["games"]]

    assert listed == [(1, 1, "gammon", [0, 2]), (2, 0, "single", [1, 2])]


@pytest.mark.parametrize(("score", "winners"), [((2, 3), (1,)), ((2, 2), ())])
def test_a_match_that_has_to_stop_goes_to_whoever_is_ahead(score, winners):
    state = playing_from(xgid(score=score)).match.state

    assert BACKGAMMON.as_it_stands(state, "length") == Outcome(winners, "length", score)
