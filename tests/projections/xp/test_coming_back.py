from domain.away import AwayBooked, AwayCleared
from tests.support.chronicle import HOUR_MS


def visit_daily(log, days):
    for _ in range(days):
        log.visit("one")
        log.wait(days=1)


def book(log, away, hours):
    log.does("one", AwayBooked, away=away, start=log.now, end=log.now + hours * HOUR_MS, years=())


def test_joining_pays_50(log):
    log.join("one")
    assert log.earned("one") == {"joined": 50}


def test_a_daily_visit_pays_10_once_a_day(log):
    log.visit("one")
    visit_daily(log, 2)

    assert log.paid("one", "daily_visit") == [10, 10]


def test_days_running_pay_at_exactly_7_30_100_and_365(log):
    visit_daily(log, 366)

    runs = [(r["subject"], r["points"]) for r in log.ledger("one") if "running" in r["award"]]
    assert runs == [
        ("2027-01-10", 150),
        ("2027-02-02", 750),
        ("2027-04-13", 3000),
        ("2028-01-03", 15_000),
    ]


def test_a_missed_day_ends_a_run_and_a_new_run_pays_again(log):
    for days in (7, 6, 7):
        visit_daily(log, days)
        log.wait(days=1)

    assert log.paid("one", "days_running_7") == [150, 150]


def test_back_from_away_pays_once_at_the_first_visit_after_it(log):
    book(log, "a trip", hours=36)
    visit_daily(log, 2)
    assert log.paid("one", "back_from_away") == []

    visit_daily(log, 2)
    assert log.paid("one", "back_from_away") == [100]


def test_time_away_that_is_cleared_pays_only_if_it_had_begun(log):
    for away, days_used in (("called off", 0), ("cut short", 1)):
        book(log, away, hours=1)
        log.does("one", AwayCleared, away=away, days_used=days_used)
    visit_daily(log, 2)

    assert log.subjects("one", "back_from_away") == ["cut short"]


def test_each_year_of_membership_pays_1000_from_its_anniversary(log):
    log.join("one")
    log.play("one", "two", times=100)
    log.wait(days=364)
    visit_daily(log, 1)
    assert log.paid("one", "anniversary") == []

    visit_daily(log, 2)
    assert log.paid("one", "anniversary") == [1000]


def test_years_need_100_games_here_and_are_made_up_once_there_are(log):
    log.join("one")
    log.play("one", "two", times=99)
    log.wait(days=5 * 366)
    visit_daily(log, 1)
    assert log.earned("one", "anniversary") == log.earned("one", "years") == {}

    log.play("one", "two")
    visit_daily(log, 1)
    assert log.paid("one", "anniversary") == [1000] * 5
    assert log.earned("one", "years") == {"years_5": 10_000}


def test_five_and_ten_years_each_pay_once(log):
    log.join("one")
    log.play("one", "two", times=100)
    for _ in range(11):
        log.wait(days=366)
        log.visit("one")

    assert log.earned("one", "years") == {"years_5": 10_000, "years_10": 25_000}
