"""Correspondence play: a missed deadline costs nothing until the waiting player claims."""

import pytest

from domain.bots import BOTS
from domain.rules import Outcome
from domain.time_controls import DAY_MS, HOUR_MS, MINUTE_MS
from tests.support.playing import types
from tests.support.tally import TallyRules, tally

CLAIM, GIFT = {"type": "claim_time"}, {"type": "give_time"}
LOST = Outcome((1,), "time")


def by_post(limit_ms=HOUR_MS, seats=None, **clock):
    rules = TallyRules(turns_can_be_lost=True, expires_after_ms=7 * DAY_MS)
    return tally(rules, seats=seats, clock={"kind": "deadline", "limit_ms": limit_ms, **clock})


def claim_after(game, wait_ms):
    """Check that a claim by seat 1 is good after exactly this long, and make it."""
    game.wait(wait_ms - 1)
    assert CLAIM not in game.legal(1).options
    early = game.refused(1, "claim_time")
    assert (early.code, early.facts["due"]) == ("too_early", game.now + 1)
    game.wait(1)
    assert CLAIM in game.legal(1).options
    return game.send(1, "claim_time")


@pytest.mark.parametrize("mode", ["move", "game"])
def test_nothing_happens_without_a_claim_and_a_late_move_stands(mode):
    game = by_post(mode=mode)
    game.wait(100 * DAY_MS)

    assert game.timeout() == []
    assert types(game.play("on")) == ["move_played"]
    assert game.refused(1, "claim_time").code == "your_turn"


@pytest.mark.parametrize("penalty", ["game", "game-strict"])
def test_under_a_game_penalty_one_claim_wins(penalty):
    game = by_post(penalty=penalty)

    assert types(claim_after(game, HOUR_MS)) == ["forfeited", "match_ended"]
    assert game.match.outcome == LOST
    assert game.verify().whole


def test_in_move_mode_the_limit_restarts_every_move():
    game = by_post(penalty="game")
    for _ in range(4):
        game.wait(50 * MINUTE_MS)
        game.play("on")

    claim_after(game, HOUR_MS)

    assert game.match.outcome == LOST


@pytest.mark.parametrize("penalty", ["turn", "game", "game-strict"])
def test_in_game_mode_the_limit_is_a_budget_and_running_out_always_loses(penalty):
    game = by_post(mode="game", penalty=penalty)
    for minutes in (20, 50, 25, 5):
        game.wait(minutes * MINUTE_MS)
        game.play("on")

    claim_after(game, 15 * MINUTE_MS)

    assert game.match.outcome == LOST


def test_by_default_a_claim_costs_the_turn_and_the_third_in_a_row_costs_the_game():
    game = by_post()
    for _ in range(2):
        assert types(claim_after(game, HOUR_MS)) == ["turn_forfeited", "turn_skipped"]
        assert game.match.turn == [1]
        game.play("on")

    claim_after(game, HOUR_MS)

    assert game.match.outcome == LOST
    assert game.replayed() == game.verify().match == game.match


def test_making_a_move_resets_the_count_of_lost_turns():
    game = by_post()
    for _ in range(2):
        for _ in range(2):
            claim_after(game, HOUR_MS)
            game.play("on")
        game.play("on", "on")

    assert game.match.status == "playing"
    assert len(game.events("turn_forfeited")) == 4


def test_a_move_that_a_claim_has_overtaken_is_stale():
    game = by_post()
    version = game.match.version
    claim_after(game, HOUR_MS)

    assert game.refused(0, "move", move="on", expect=version).code == "stale"


def test_a_game_that_cannot_skip_a_turn_says_that_the_penalty_is_the_game():
    game = tally(clock={"kind": "deadline", "limit_ms": HOUR_MS})
    assert "loses the game" in game.match.terms.notices[0]

    claim_after(game, HOUR_MS)

    assert game.match.outcome == LOST


def test_a_claim_is_refused_on_ones_own_turn_and_with_no_clock():
    timed, untimed = by_post(), tally()
    for game in (timed, untimed):
        game.wait(DAY_MS)

    assert timed.refused(0, "claim_time").code == "your_turn"
    assert untimed.refused(1, "claim_time").code == "no_deadline"


def test_no_deadline_runs_while_a_seat_is_open():
    game = by_post(seats=["me", "open"])
    game.wait(DAY_MS)
    game.join(1)

    assert claim_after(game, HOUR_MS)


def test_no_deadline_runs_against_a_bot():
    rules = TallyRules()
    rules.family = BOTS[0].families[0]
    clock = {"kind": "deadline", "limit_ms": HOUR_MS}
    game = tally(rules, seats=[{"bot": BOTS[0].slug}, "me"], clock=clock)
    game.wait(DAY_MS)

    assert game.refused(0, "claim_time").code == "no_deadline"


def test_only_the_waiting_player_may_give_time():
    game = by_post()

    assert GIFT in game.legal(1).options
    assert GIFT not in game.legal(0).options
    assert game.refused(0, "give_time").code == "your_turn"


@pytest.mark.parametrize(
    ("mode", "limit_ms", "gift_ms"),
    [
        ("move", HOUR_MS, HOUR_MS),
        ("game", HOUR_MS, 6 * MINUTE_MS),
        ("game", 30 * MINUTE_MS, 5 * MINUTE_MS),
    ],
)
@pytest.mark.parametrize("waited_ms", [MINUTE_MS, DAY_MS], ids=["in time", "overdue"])
def test_a_gift_is_added_to_the_later_of_the_deadline_and_now(mode, limit_ms, gift_ms, waited_ms):
    game = by_post(limit_ms, mode=mode)
    game.wait(waited_ms)

    gifts = [game.send(1, "give_time")[0] for _ in range(3)]

    assert [gift["data"] for gift in gifts] == [{"to": 0, "gift_ms": gift_ms}] * 3
    assert claim_after(game, max(limit_ms - waited_ms, 0) + 3 * gift_ms)


@pytest.mark.parametrize(("mode", "left_ms"), [("move", HOUR_MS), ("game", 66 * MINUTE_MS)])
def test_a_gift_outlasts_the_move_only_as_part_of_a_budget(mode, left_ms):
    game = by_post(mode=mode)
    game.send(1, "give_time")
    game.play("on", "on")

    assert claim_after(game, left_ms)


def test_an_outage_puts_a_deadline_off():
    game = by_post()
    game.outages.append([game.now, game.now + 10 * MINUTE_MS])
    game.wait(10 * MINUTE_MS)
    game.timeout()

    assert claim_after(game, HOUR_MS)


def test_a_game_may_allow_a_claim_after_a_long_wait_with_no_clock():
    game = tally(TallyRules(claim_after_ms=DAY_MS))

    claim_after(game, DAY_MS)

    assert game.match.outcome == LOST
