import pytest

from domain.time_controls import MINUTE_MS, PRESETS, Byoyomi, Deadline, Delay, Increment

DELAY = Delay(reserve_ms=60_000, delay_ms=10_000)
INCREMENT = Increment(reserve_ms=60_000, increment_ms=2_000)
BYOYOMI = Byoyomi(reserve_ms=60_000, periods=3, period_ms=10_000)
PER_MOVE = Deadline(limit_ms=60_000, mode="move")
BUDGET = Deadline(limit_ms=60_000, mode="game")


def after_moves(control, *thoughts_ms):
    clock = control.start()
    for thought_ms in thoughts_ms:
        clock = clock.spent(thought_ms).renewed().moved()
    return clock


def test_only_thought_beyond_the_delay_costs_reserve():
    assert after_moves(DELAY, 10_000).reserve_ms == 60_000
    assert after_moves(DELAY, 10_001).reserve_ms == 59_999


def test_unused_delay_is_never_banked():
    assert after_moves(DELAY, 0, 0, 0) == DELAY.start()
    assert DELAY.start().allowance_ms == 70_000
    assert DELAY.start().spent(4_000).extras() == {"delay_left_ms": 6_000}


def test_unused_increment_is_banked_but_only_after_the_move():
    assert INCREMENT.start().allowance_ms == 60_000
    assert after_moves(INCREMENT, 500, 500).reserve_ms == 63_000


def test_a_step_that_is_no_move_earns_no_increment():
    assert INCREMENT.start().renewed() == INCREMENT.start()


@pytest.mark.parametrize(
    ("thoughts_ms", "reserve_ms", "periods"),
    [
        pytest.param([59_000], 1_000, 3, id="main time goes first"),
        pytest.param([69_999, 9_999, 9_999], 0, 3, id="a move inside a period refills it"),
        pytest.param([60_000, 10_000], 0, 2, id="a period that reaches zero is gone"),
        pytest.param([85_000], 0, 1, id="one long think can use several"),
    ],
)
def test_byoyomi(thoughts_ms, reserve_ms, periods):
    clock = after_moves(BYOYOMI, *thoughts_ms)

    assert clock.reserve_ms == reserve_ms
    assert clock.extras() == {"periods_left": periods, "period_left_ms": 10_000}
    assert clock.allowance_ms == reserve_ms + periods * 10_000


def test_byoyomi_shows_what_is_left_of_the_running_period():
    assert BYOYOMI.start().spent(73_000).extras() == {"periods_left": 2, "period_left_ms": 7_000}
    assert BYOYOMI.start().spent(90_000).extras() == {"periods_left": 0, "period_left_ms": 0}


def test_a_limit_restarts_every_move_and_a_budget_does_not():
    assert after_moves(PER_MOVE, 50_000, 70_000).allowance_ms == 60_000
    assert after_moves(BUDGET, 20_000, 30_000).allowance_ms == 10_000


@pytest.mark.parametrize("control", [DELAY, INCREMENT, BYOYOMI, PER_MOVE, BUDGET], ids=repr)
def test_time_runs_the_same_however_often_the_clock_is_read(control):
    start = control.start()
    for first_ms in range(0, 100_000, 4_999):
        for then_ms in (0, 1, 9_999, 60_000):
            clock = start.spent(first_ms).spent(then_ms)
            assert clock == start.spent(first_ms + then_ms)
            assert clock.allowance_ms == max(0, start.allowance_ms - first_ms - then_ms)


@pytest.mark.parametrize(
    ("name", "minutes", "periods", "seconds"),
    [("blitz", 3, 3, 10), ("rapid", 10, 3, 30), ("classical", 30, 5, 60)],
)
def test_the_presets(name, minutes, periods, seconds):
    assert PRESETS[name] == Byoyomi(
        reserve_ms=minutes * MINUTE_MS, periods=periods, period_ms=seconds * 1000
    )
