import pytest

from domain.match.events import Forfeited, Resigned, TurnForfeited
from domain.progress.loads import Load
from tests.support.chronicle import BOT


def open_games(log, games=20):
    """Games in which the opponent has moved, and which now wait on `one`."""
    matches = [log.start(f"rival {number}", "one") for number in range(games)]
    for match in matches:
        log.move(match, 0)
    return matches


def answer(log, matches):
    for match in matches:
        log.move(match, 1)


def swept(log):
    """The days that have been swept, once `one` has come back to have the last one judged."""
    log.visit("one")
    return log.subjects("one", "clean_sweep")


def test_a_full_house_is_20_games_at_one_moment_and_pays_once(log):
    log.end(open_games(log, 19)[0])
    open_games(log, 1)
    assert log.paid("one", "full_house") == []

    log.move(against_a_bot := log.start(BOT, "one"), 0)
    assert log.paid("one", "full_house") == [500]

    log.end(against_a_bot)
    open_games(log, 1)
    assert log.paid("one", "full_house") == [500]


def test_games_in_which_nobody_else_has_moved_make_no_full_house(log):
    open_games(log, 19)
    log.move(log.start("one", "silent"), 0)
    log.play("one", "one", plies=2)

    assert log.paid("one", "full_house") == []


def test_a_clean_sweep_is_paid_at_the_first_action_of_a_later_day_with_900_for_the_first(log):
    matches = open_games(log)
    answer(log, matches)
    assert swept(log) == []

    for _ in range(2):
        log.wait(days=1)
        log.move(matches[0], 0)
        answer(log, matches[:1])
    assert log.paid("one", "clean_sweep") == [100, 100]
    assert log.paid("one", "first_clean_sweep") == [900]


def test_a_sweep_needs_a_full_house(log):
    answer(log, open_games(log, 19))
    log.wait(days=1)

    assert swept(log) == []


def test_a_house_that_was_full_at_any_moment_of_the_day_is_enough(log):
    matches = open_games(log)
    log.wait(days=1)
    log.end(matches[0])
    answer(log, matches[1:])
    log.wait(days=1)
    log.move(matches[1], 0)
    answer(log, matches[1:2])
    open_games(log, 1)
    log.wait(days=1)

    assert swept(log) == ["2027-01-05", "2027-01-06"]


def test_a_sweep_needs_a_move_of_ones_own_choosing(log):
    log.move(open_games(log)[0], 1, forced=True)
    log.wait(days=1)

    assert swept(log) == []


@pytest.mark.parametrize(("early_ms", "days"), [(0, ["2027-01-05"]), (1, [])])
def test_no_game_may_have_waited_more_than_24_hours_at_the_days_end(log, early_ms, days):
    log.wait(hours=12, ms=-early_ms)
    matches = open_games(log)
    log.wait(hours=12)
    answer(log, matches[1:])
    log.wait(days=1)

    assert swept(log) == days


@pytest.mark.parametrize(("hours", "days"), [(11, ["2027-01-05"]), (13, [])])
def test_an_overdue_game_that_the_opponent_ends_matters_only_if_it_outlasted_the_day(
    log, hours, days
):
    matches = open_games(log)
    log.wait(days=1)
    answer(log, matches[1:])
    log.wait(hours=hours)
    log.end(matches[0], (1,), "resigned")
    log.wait(days=1)

    assert swept(log) == days


@pytest.mark.parametrize("moved_first", [True, False])
@pytest.mark.parametrize(("overdue_ms", "days"), [(0, ["2027-01-05"]), (1, [])])
@pytest.mark.parametrize(
    "way", [Resigned(seat=1), Forfeited(seat=1, reason="time"), TurnForfeited(seat=1)], ids=type
)
def test_resigning_or_timing_out_of_an_overdue_game_spoils_the_day(
    log, way, overdue_ms, days, moved_first
):
    given_up, *others = open_games(log)
    log.wait(days=1, ms=overdue_ms)
    answer(log, others if moved_first else [])
    log.note(f"match/{given_up}", way, [0])
    answer(log, [] if moved_first else others)
    log.wait(days=1)

    assert swept(log) == days


@pytest.mark.parametrize(("later", "days"), [(31, ["2027-01-04"]), (32, [])])
def test_a_day_is_judged_up_to_31_days_back(log, later, days):
    answer(log, open_games(log))
    log.wait(days=later)

    assert swept(log) == days


def test_a_sweeps_day_ends_at_the_members_own_midnight(log):
    answer(log, open_games(log))
    log.move_to("one", "Asia/Tokyo")
    log.wait(hours=3)
    log.move(log.start("one", "another"), 0)

    assert log.subjects("one", "clean_sweep") == ["2027-01-04"]


def runs_paid(days):
    load = Load(games=20)
    claims = (claim for day in days for claim in load.move(day, ends=1))
    return [(award.name, award.points) for award, _ in claims if "running" in award.name]


def test_sweeps_running_pay_at_each_length():
    lengths = (7, 15, 30, 60, 120, 250, 500, 1000)
    points = (1000, 2000, 4000, 8000, 15_000, 30_000, 60_000, 100_000)
    names = (f"sweeps_running_{length}" for length in lengths)

    assert runs_paid(range(1, 1002)) == list(zip(names, points, strict=True))
    assert len(runs_paid(range(1, 1001))) == 7


def test_a_day_without_a_sweep_starts_the_run_again():
    days = [*range(1, 8), *range(9, 15), *range(16, 24)]
    assert runs_paid(days) == [("sweeps_running_7", 1000)] * 2
