import pytest

from domain.rules import Outcome
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing, types
from tests.support.tally import TallyRules, tally

DELAY = {"kind": "delay", "reserve_ms": 60_000, "delay_ms": 10_000}
INCREMENT = {"kind": "increment", "reserve_ms": 60_000, "increment_ms": 2_000}
BYOYOMI = {"kind": "byoyomi", "reserve_ms": 60_000, "periods": 3, "period_ms": 10_000}
ALLOWANCES = [(DELAY, 70_000), (INCREMENT, 60_000), (BYOYOMI, 90_000)]


def think(game, *thoughts_ms):
    for thought_ms in thoughts_ms:
        game.wait(thought_ms)
        game.play("on")


def reserves(game):
    return game.events()[-1]["next"]["remaining_ms"]


def time_left(game):
    return game.events()[-1]["next"]["due"] - game.now


@pytest.mark.parametrize(
    ("clock", "remaining_ms", "left_ms"),
    [(DELAY, [57_000, 60_000], 70_000), (INCREMENT, [50_000, 57_000], 57_000)],
)
def test_each_seat_pays_for_its_own_thought(clock, remaining_ms, left_ms):
    game = tally(clock=clock)

    think(game, 13_000, 5_000, 1_000)

    assert (reserves(game), time_left(game)) == (remaining_ms, left_ms)
    game.play("stop")
    assert game.replayed() == game.verify().match == game.match


def test_byoyomi_periods_are_refilled_or_lost_from_move_to_move():
    game = tally(clock=BYOYOMI)

    think(game, 69_999, 0)
    assert time_left(game) == 30_000
    think(game, 25_000, 0)
    assert time_left(game) == 10_000


@pytest.mark.parametrize(("clock", "allowance_ms"), ALLOWANCES)
def test_a_move_in_the_last_millisecond_stands(clock, allowance_ms):
    game = tally(clock=clock)
    game.wait(allowance_ms - 1)

    assert game.timeout() == []
    assert types(game.play("on")) == ["move_played"]


@pytest.mark.parametrize(("clock", "allowance_ms"), ALLOWANCES)
def test_a_late_move_is_refused_before_the_timekeeper_comes(clock, allowance_ms):
    game = tally(clock=clock)
    game.wait(allowance_ms)

    assert game.refused(0, "move", move="stop").code == "out_of_time"
    assert types(game.timeout()) == ["forfeited", "match_ended"]
    assert game.match.outcome == Outcome((1,), "time")
    assert reserves(game) == [0, 60_000]
    assert game.verify().whole


def test_a_fallen_flag_cannot_be_turned_into_a_draw():
    game = tally(TallyRules(draw_offers=True), clock=INCREMENT)
    game.send(1, "offer_draw")
    game.wait(60_000)

    assert game.refused(0, "accept_draw").code == "out_of_time"


def test_no_clock_runs_while_a_seat_is_empty():
    game = tally(seats=["me", "open"], clock=INCREMENT)
    game.wait(10**7)
    assert game.timeout() == []

    game.join(1)

    assert time_left(game) == 60_000


@pytest.mark.parametrize(("clock", "allowance_ms"), ALLOWANCES)
def test_offers_and_answers_win_nobody_any_time(clock, allowance_ms):
    game = tally(TallyRules(draw_offers=True), clock=clock)
    for number, command in enumerate(["offer_draw", "decline_draw"]):
        game.wait(29_000)
        game.send(number, command)

    assert time_left(game) == allowance_ms - 58_000


def test_where_seats_think_at_once_each_clock_stops_with_its_own_move():
    game = Playing("auction", seats=4, clock=DELAY, catalogue=WITH_AUCTION)
    for seat in (2, 0, 3):
        game.wait(8_000)
        game.send(seat, "move", move=game.legal(seat).moves[0])
    assert reserves(game) == [54_000, 46_000, 60_000, 46_000]

    game.wait(46_000)
    game.timeout()

    assert game.match.outcome == Outcome((0, 2, 3), "time")


def test_a_live_clock_takes_neither_claims_nor_gifts():
    game = tally(clock=DELAY)

    assert game.refused(1, "claim_time").code == "no_deadline"
    assert game.refused(1, "give_time").code == "no_deadline"
