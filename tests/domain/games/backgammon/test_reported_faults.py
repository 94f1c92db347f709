"""Faults that other backgammon programs have shipped."""

from random import Random

from domain.games.backgammon.board import BAR
from tests.support.backgammon import (
    after,
    concede,
    decisions,
    last_game,
    move,
    playing_from,
    refusal,
    seen,
    xgid,
)
from tests.support.playing import Playing, player_id


def test_the_second_die_is_not_dropped():
    assert after("8N4ZAAbg/xMAIA", "62:").legal.moves == ["24/22 8/2"]


def test_a_bear_off_does_not_give_up():
    start = xgid({5: 1, 2: 1}, {1: 1}, dice=(4, 2))

    assert after(start).legal.moves == ["5/3 3/off", "5/1 2/off"]
    assert seen(start, "5/3/off")["off"][0] == 14


def test_a_play_with_one_meaning_is_not_called_ambiguous():
    moves = after("ADAAAGAGAAAAAA", "11:").legal.moves

    assert len(moves) == 3
    assert not any("13/" in move for move in moves)
    assert seen("ADAAAGAGAAAAAA", "11: 11/9(2)")["last_play"]["move"] in moves


def test_a_legal_bear_off_does_not_look_unfinished():
    plays = {seen("3zvBAAB/JwAAAA", f"42: {text}")["xgid"] for text in ("4/2/off", "4/off 2/off")}

    assert len(plays) == 2


def test_a_double_is_one_turn_of_four_steps():
    game = playing_from(xgid({1: 4}, {1: 1}, dice=(1, 1)))

    assert [e["data"]["move"] for e in game.events("move_played")] == ["1/off 1/off 1/off 1/off"]
    assert last_game(game)["winner"] == 0


def test_gammons_and_backgammons_are_scored():
    for loser, points in [({6: 15}, 4), ({6: 14, BAR: 1}, 6)]:
        assert seen(xgid({1: 1}, loser, cube=2, owner=0), "21: 1/off")["score"] == [points, 0]


def test_each_players_doubles_can_be_held_against_one_in_six():
    game, chooser = Playing("backgammon", {"length": 1}), Random(6)
    game.play_out(chooser)

    for seat in (0, 1):
        thrown = [e["data"]["dice"] for e in game.events("dice_rolled") if e["seat"] == seat]
        assert game.view()["rolls"][seat] == len(thrown)
        assert game.view()["doubles"][seat] == sum(a == b for a, b in thrown) > 0


def test_a_loser_with_checkers_off_loses_a_single_game():
    start = xgid({1: 1}, {6: 10})

    assert seen(start, "21: 1/off")["score"] == [1, 0]
    assert concede(playing_from(start), 1)["score"] == [1, 0]


def test_winning_one_game_does_not_take_the_match():
    position = after(xgid({1: 1}, {6: 10}, length=5), "21: 1/off")

    assert (position.state.score, position.outcome) == ((1, 0), None)


def test_a_command_sent_twice_plays_a_forced_move_once():
    game = playing_from(xgid({24: 1}, {2: 1}))
    version = game.match.version
    game.send(0, "roll", id="once")

    assert game.sheet.first_version_of(player_id(0), "once") == version + 1
    assert game.refused(0, "roll", expect=version).code == "stale"
    assert len(game.events("move_played")) == 1


def test_neither_side_doubles_in_the_crawford_game_and_it_does_not_return():
    for turn in (0, 1):
        assert refusal(xgid(score=(6, 3), crawford=True, turn=turn), "double").code == (
            "crawford_game"
        )
    game = playing_from(xgid(score=(6, 3), crawford=True))
    for score in ([6, 4], [6, 5], [6, 6]):
        ended = concede(game, 0)
        move(game)
        assert (ended["score"], ended["crawford"]) == (score, False)
        assert decisions(game, game.on_turn) == ["roll", "double"]


def test_a_double_needs_an_explicit_answer():
    game = playing_from(xgid())
    version = game.match.version
    game.send(0, "double")

    assert game.refused(1, "roll").code == "double_unanswered"
    assert game.refused(1, "move", move="").code == "double_unanswered"
    assert game.refused(1, "pass", expect=version).code == "stale"
    assert game.match.turn == [1]
