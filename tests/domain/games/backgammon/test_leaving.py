"""Resignations, forfeits and leaving."""

import pytest

from domain.rules import Outcome
from domain.time_controls import MINUTE_MS, SECOND_MS
from tests.support.backgammon import (
    PLAYERS,
    concede,
    decisions,
    ends_after,
    last_game,
    move,
    playing_from,
    to_the_first_move,
    xgid,
)
from tests.support.choosing import resignations
from tests.support.playing import Playing, types


def offers(game, seat):
    return [option["value"] for option in resignations(game, seat)]


def after_one_money_game(**terms):
    """Seat 0 leads 1-0."""
    game = to_the_first_move(Playing("backgammon", {"length": 0}, **terms))
    move(game)
    concede(game, 1)
    return game


@pytest.mark.parametrize(
    ("value", "points"),
    [(None, 2), ("single", 2), ("gammon", 4), ("backgammon", 6), (1, 2), (2, 4), (3, 6)],
)
def test_an_accepted_resignation_ends_the_game_at_its_value_times_the_cube(value, points):
    ended = concede(playing_from(xgid(cube=2, owner=1)), 0, value)

    assert (ended["reason"], ended["score"]) == ("resigned", [0, points])


@pytest.mark.parametrize("value", [0, 4, True, 2.0, "2", "match"])
def test_a_resignation_has_one_of_three_values(value):
    assert playing_from(xgid()).refused(0, "offer_resignation", value=value).code == "invalid_field"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("dice", [None, (3, 1)])
def test_either_player_may_offer_and_a_decline_resumes_play_exactly_where_it_was(seat, dice):
    game = playing_from(xgid(dice=dice))
    before = game.view()

    game.send(seat, "offer_resignation", value="gammon")
    assert game.view()["resignation"] == {"seat": seat, "value": "gammon"}
    assert game.match.turn == [1 - seat]
    assert decisions(game, 1 - seat) == ["accept_resignation", "decline_resignation"]
    game.send(1 - seat, "decline_resignation")

    assert (game.view(), game.match.turn) == (before, [0])


def test_a_resignation_must_be_answered_and_only_by_the_opponent():
    game = playing_from(xgid())

    assert game.refused(0, "accept_resignation").code == "no_resignation"
    game.send(1, "offer_resignation")
    assert game.refused(1, "accept_resignation").code == "not_your_turn"
    for command in ("roll", "double", "offer_resignation"):
        assert game.refused(0, command).code == "resignation_unanswered"


def test_nobody_offers_to_resign_while_a_double_waits():
    game = playing_from(xgid())
    game.send(0, "double")

    for seat in (0, 1):
        assert offers(game, seat) == []
        assert game.refused(seat, "offer_resignation").code == "double_unanswered"


def test_a_declined_value_cannot_be_offered_again_in_the_same_turn():
    game = playing_from(xgid())
    game.send(0, "offer_resignation")
    game.send(1, "decline_resignation")
    game.send(0, "roll")

    assert game.refused(0, "offer_resignation").code == "already_declined"
    assert offers(game, 0) == ["gammon", "backgammon"]
    assert offers(game, 1) == ["single", "gammon", "backgammon"]
    move(game)
    assert "single" in offers(game, 0)


def test_abandoning_gives_the_winner_exactly_the_points_still_needed():
    game = playing_from(xgid(score=(5, 2), cube=8, owner=0))

    assert types(game.send(0, "abandon")) == ["forfeited", "game_ended", "match_ended"]
    assert (last_game(game)["reason"], last_game(game)["points"]) == ("forfeit", 5)
    assert game.match.outcome == Outcome((1,), "resigned", (5, 7))
    assert game.replayed().state.score == (5, 7)


def test_a_forfeit_in_a_money_session_costs_the_value_of_the_cube():
    game = playing_from(xgid(length=0, score=(9, 2), cube=4, owner=1, turn=1))
    game.send(1, "double")

    game.send(0, "abandon")

    assert game.match.outcome == Outcome((1,), "resigned", (9, 6))
    assert (game.view()["phase"], game.view()["double"]) == ("over", None)


def test_leaving_the_first_game_of_a_money_session_is_never_free():
    game = Playing("backgammon", {"length": 0})

    game.send(0, "abandon")

    assert game.match.outcome == Outcome((1,), "resigned", (0, 1))


@pytest.mark.parametrize("seat", [0, 1])
def test_leaving_after_a_money_game_costs_nothing_and_the_leader_wins(seat):
    game = after_one_money_game()

    assert types(game.send(seat, "abandon")) == ["forfeited", "match_ended"]
    assert game.match.outcome == Outcome((0,), "resigned", (1, 0))


def test_leaving_costs_the_cube_once_that_player_has_acted_in_the_next_game():
    game = after_one_money_game()
    mover = game.on_turn
    move(game)

    assert game.view()["free_to_leave"] == [mover != 0, mover != 1]
    game.send(1 - mover, "roll")
    assert game.view()["free_to_leave"] == [False, False]
    game.send(1, "abandon")
    assert game.match.outcome.score == (2, 0)


def test_closing_the_page_after_a_money_game_is_leaving():
    game = after_one_money_game()
    game.leave(0)

    assert ends_after(game, 90 * SECOND_MS) == Outcome((0,), "away", (1, 0))


def test_letting_the_clock_run_out_after_a_money_game_is_a_forfeit():
    game = after_one_money_game()

    assert sum(ends_after(game, 252 * SECOND_MS).score) == 2


def test_revealing_for_the_opening_roll_is_not_acting():
    game = to_the_first_move(after_one_money_game(custody=PLAYERS))

    assert game.view()["free_to_leave"] == [True, True]


def test_a_seat_that_cannot_know_the_next_opening_roll_leaves_for_nothing():
    game = after_one_money_game(custody=PLAYERS)

    assert ends_after(game, 90 * SECOND_MS) == Outcome((0,), "withheld", (1, 0))


@pytest.mark.parametrize("by_command", [True, False])
def test_withholding_a_link_is_never_free_once_the_seat_could_know_the_dice(by_command):
    game = after_one_money_game(custody=PLAYERS)
    game.send(0, "reveal")

    if by_command:
        game.send(1, "abandon")
    else:
        ends_after(game, 90 * SECOND_MS)

    assert game.match.outcome.score == (2, 0)


def test_a_restart_resumes_the_same_board_clock_and_links():
    game = to_the_first_move(Playing("backgammon", custody=PLAYERS))
    game.wait(30 * SECOND_MS)
    move(game)
    game.send(game.on_turn, "roll")

    assert game.replayed() == game.match
    assert game.refused(2, "reveal").code == "not_seated"
    assert game.refused(game.on_turn, "reveal", signed=False).code == "other_device"


def test_a_seat_that_is_away_for_90_s_forfeits():
    game = Playing("backgammon")
    move(game)

    assert types(game.leave(0)) == ["seat_left"]
    assert ends_after(game, 90 * SECOND_MS) == Outcome((1,), "away", (0, 3))


def test_a_seat_that_comes_back_in_time_plays_on():
    game = Playing("backgammon", clock="casual")
    move(game)
    game.leave(0)
    game.wait(89 * SECOND_MS)
    game.leave(0, away=False)
    game.wait(5 * MINUTE_MS)

    assert game.timeout() == []


def test_a_player_away_before_the_first_move_and_owing_no_link_aborts_the_match():
    game = Playing("backgammon")
    game.leave(1)

    assert ends_after(game, 90 * SECOND_MS) == Outcome((), "no-show")
    assert game.match.status == "aborted"
    assert game.verify().whole


def test_with_no_clock_a_player_kept_waiting_for_10_minutes_may_claim():
    game = playing_from(xgid(), clock="casual")
    game.wait(10 * MINUTE_MS - 1)

    assert game.refused(1, "claim_time").code == "too_early"
    game.wait(1)
    game.send(1, "claim_time")
    assert game.match.outcome == Outcome((1,), "time", (0, 7))


def test_a_match_in_which_nothing_happens_for_30_minutes_is_aborted():
    game = Playing("backgammon", clock="casual")

    assert ends_after(game, 30 * MINUTE_MS) == Outcome((), "abandoned")
    assert game.match.status == "aborted"


def test_correspondence_play_is_never_abandoned_or_lost_by_being_away():
    game = Playing("backgammon", clock={"kind": "deadline", "limit_ms": 24 * 60 * MINUTE_MS})
    move(game)

    assert game.leave(0) == []
    game.wait(600 * MINUTE_MS)
    assert game.timeout() == []
