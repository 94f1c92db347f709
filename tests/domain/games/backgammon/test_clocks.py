"""Lengths, and the clocks that go with them."""

import pytest

from domain.games.backgammon.settings import clock_label
from domain.refusals import Refused
from domain.rules import Outcome
from domain.time_controls import MINUTE_MS, SECOND_MS, Byoyomi, Deadline, Delay, Increment
from tests.support.backgammon import (
    BACKGAMMON,
    PLAYERS,
    concede,
    ends_after,
    move,
    playing_from,
    to_the_first_move,
    xgid,
)
from tests.support.playing import Playing, types

FULL = 150 * SECOND_MS


def reserves(game):
    return [standing.clock.reserve_ms for standing in game.match.standings]


def test_the_default_is_a_rated_match_to_3_on_the_standard_clock():
    game = Playing("backgammon")

    assert (game.view()["length"], reserves(game), game.match.unrated) == (3, [FULL, FULL], None)


def test_the_catalogue_lists_the_lengths_on_offer():
    schema = BACKGAMMON.settings_form.model_json_schema()["properties"]["length"]

    assert sorted(schema["enum"]) == [0, 1, 3, 5, 7, 9, 11, 13, 15, 21]
    for length in schema["enum"]:
        settings, notices = BACKGAMMON.settle({"length": length})
        assert (settings.length, list(notices)) == (length, [])


@pytest.mark.parametrize("length", [2, 17, 25, -1, 10**9])
def test_any_other_length_becomes_3_with_a_notice(length):
    terms = Playing("backgammon", {"length": length}).match.terms

    assert terms.settings.length == 3
    assert [f"length of {length} is not on offer" in notice for notice in terms.notices] == [True]


def test_money_options_are_dropped_from_a_match_with_a_notice():
    settings, notices = BACKGAMMON.settle({"length": 5, "beavers": True, "auto_doubles": 2})

    assert (settings.beavers, settings.auto_doubles, len(notices)) == (False, 0, 2)


@pytest.mark.parametrize("asked", [{"length": "5"}, {"length": True}, {"auto_doubles": 4}])
def test_a_setting_of_the_wrong_kind_is_refused(asked):
    with pytest.raises(Refused) as caught:
        BACKGAMMON.settle(asked)

    assert caught.value.code == "bad_settings"


@pytest.mark.parametrize(
    ("lengths", "pool", "reserve_s", "delay_s", "label"),
    [
        ([1], "bullet", 90, 8, "2m + 8s delay"),
        ([3, 5], "blitz", 150, 10, "3m + 10s delay"),
        ([7, 9], "rapid", 240, 12, "4m + 12s delay"),
        ([11, 13, 15, 21], "long", 420, 12, "7m + 12s delay"),
        ([0], "money", 240, 12, "4m + 12s delay"),
    ],
)
def test_each_length_has_its_pool_and_its_standard_clock(lengths, pool, reserve_s, delay_s, label):
    for length in lengths:
        game = Playing("backgammon", {"length": length})
        clock = game.match.terms.clock
        assert clock == Delay(reserve_ms=reserve_s * SECOND_MS, delay_ms=delay_s * SECOND_MS)
        assert (game.view()["pool"], game.view()["clock_label"]) == (pool, label)


@pytest.mark.parametrize(
    ("clock", "label"),
    [("relaxed", "5m + 20s delay"), ("casual", "no clock"), ("none", "no clock")],
)
def test_relaxed_doubles_both_numbers_and_casual_has_no_clock(clock, label):
    game = Playing("backgammon", clock=clock)

    assert (game.view()["clock_label"], game.match.unrated) == (label, None)


@pytest.mark.parametrize(
    ("clock", "label"),
    [
        (Delay(reserve_ms=89_999, delay_ms=1500), "1m + 1.5s delay"),
        (Increment(reserve_ms=20_000, increment_ms=2000), "20s + 2s increment"),
        (Byoyomi(reserve_ms=60_000, periods=3, period_ms=10_000), "1m + 3 × 10s"),
        (Deadline(limit_ms=48 * 60 * MINUTE_MS), "48h a move"),
        (Deadline(limit_ms=90 * MINUTE_MS, mode="game"), "90m a game"),
    ],
)
def test_every_kind_of_clock_has_a_label(clock, label):
    assert clock_label(clock) == label


def test_a_custom_clock_makes_the_match_unrated():
    game = Playing("backgammon", clock={"kind": "delay", "reserve_ms": 1000, "delay_ms": 1000})

    assert game.match.unrated == "custom clock"


def test_acting_costs_only_what_goes_beyond_the_delay():
    game = playing_from(xgid())
    game.wait(10 * SECOND_MS)
    game.send(0, "roll")
    game.wait(13 * SECOND_MS)
    move(game)

    assert reserves(game) == [FULL - 3 * SECOND_MS, FULL]


def test_the_revealer_and_then_the_mover_each_get_their_delay():
    game = to_the_first_move(playing_from(xgid(), custody=PLAYERS))
    for seat, command in [(0, "roll"), (1, "reveal")]:
        game.wait(10 * SECOND_MS)
        game.send(seat, command)
    game.wait(10 * SECOND_MS)
    move(game)
    game.wait(10 * SECOND_MS)
    game.send(1, "roll")

    assert reserves(game) == [FULL, FULL]


@pytest.mark.parametrize(
    ("offer", "answer"), [("double", "take"), ("offer_resignation", "decline_resignation")]
)
def test_the_clock_runs_against_whoever_must_answer(offer, answer):
    game = playing_from(xgid())
    game.send(0, offer)
    game.wait(25 * SECOND_MS)
    game.send(1, answer)

    assert reserves(game) == [FULL, FULL - 15 * SECOND_MS]


@pytest.mark.parametrize("seat", [0, 1])
def test_an_offer_to_resign_hands_nobody_a_fresh_delay(seat):
    game = playing_from(xgid())
    game.wait(9 * SECOND_MS)
    game.send(seat, "offer_resignation")
    game.send(1 - seat, "decline_resignation")
    game.wait(9 * SECOND_MS)
    game.send(0, "roll")

    assert reserves(game) == [FULL - 8 * SECOND_MS, FULL]


def test_at_reserve_plus_delay_the_server_forfeits_the_match():
    game = playing_from(xgid(score=(6, 2)))

    assert ends_after(game, FULL + 10 * SECOND_MS) == Outcome((1,), "time", (6, 7))
    assert game.events("forfeited")[0]["data"] == {"reason": "time"}


def test_nobody_loses_on_time_because_the_server_was_down():
    game = playing_from(xgid())
    game.outages.append([game.now + SECOND_MS, game.now + 60 * MINUTE_MS])
    game.wait(60 * MINUTE_MS)

    assert types(game.send(0, "roll"))[:2] == ["clocks_credited", "dice_rolled"]
    assert reserves(game) == [FULL, FULL]


def test_no_clock_runs_between_games():
    game = to_the_first_move(Playing("backgammon", custody=PLAYERS))
    concede(game, 0)
    for seat in (0, 1):
        game.wait(80 * SECOND_MS)
        game.send(seat, "reveal")

    assert reserves(game) == [FULL, FULL]


def test_a_bot_is_never_on_the_clock_and_its_matches_are_unrated():
    game = playing_from(xgid(turn=1), seats=["me", {"bot": "backgammon-easy"}])
    game.wait(20 * MINUTE_MS)

    assert game.timeout() == []
    assert game.match.unrated == "backgammon bot"


def test_two_players_at_one_device_play_unrated_with_real_dice_and_no_clock():
    game = Playing("backgammon", seats=["me", "me"])
    move(game)
    game.send(0, "roll")

    assert (game.match.terms.clock, game.match.unrated) == (None, "one screen")
    assert game.verify().rolls == 2
