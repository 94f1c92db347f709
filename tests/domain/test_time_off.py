from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from domain.away import book_away, clear_away, days_left
from domain.profiles import PROFILE, Profile
from domain.time_controls import DAY_MS, HOUR_MS
from domain.time_off import TimeOff
from tests.support.refusals import refusal_of


def at(text, zone="UTC"):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000


MONDAY = at("2027-03-01")


def hours(count):
    return MONDAY + count * HOUR_MS


@pytest.mark.parametrize(
    ("away", "put_off_to"),
    [
        pytest.param([(4, 6)], 26, id="by the overlap"),
        pytest.param([(-10, 3)], 27, id="counted only from the last move"),
        pytest.param([(20, 60)], 60, id="to the end of a range that it is still inside"),
        pytest.param([(-10, 20)], 44, id="past the end of the range"),
        pytest.param([(25, 60)], 24, id="not by a range that begins later"),
        pytest.param([(-10, 0)], 24, id="not by one that was over"),
        pytest.param([(4, 6), (25, 40)], 40, id="by each range in turn"),
    ],
)
def test_time_away_puts_a_deadline_off(away, put_off_to):
    time_off = TimeOff(tuple((hours(start), hours(end)) for start, end in away))

    assert time_off.put_off(hours(0), hours(24)) == hours(put_off_to)


def test_only_the_part_of_a_span_inside_a_range_is_time_away():
    time_off = TimeOff(((hours(0), hours(4)), (hours(9), hours(20))))

    assert time_off.away_ms(hours(2), hours(10)) == 3 * HOUR_MS


def test_a_deadline_on_a_day_off_moves_to_the_start_of_the_next_playing_day_in_ones_own_zone():
    weekends = TimeOff((), ("saturday", "sunday"), "Asia/Tokyo")
    friday_there, saturday_there = at("2027-03-05 14:59"), at("2027-03-05 15:00")

    assert weekends.put_off(MONDAY, friday_there) == friday_there
    assert weekends.put_off(MONDAY, saturday_there) == at("2027-03-08", "Asia/Tokyo")


def test_days_off_are_applied_after_time_away():
    time_off = TimeOff(((hours(1), hours(30)),), ("wednesday",))

    assert time_off.put_off(hours(0), hours(26)) == hours(72)


def test_time_off_comes_back_from_its_data():
    time_off = TimeOff(((1, 2), (5, 9)), ("monday",), "Europe/Lisbon")

    assert TimeOff.read(time_off.data()) == time_off
    assert time_off.after(2).away == ((5, 9),)


def booked(profile, start, end, now=MONDAY, id="away"):
    event = book_away(profile.away, profile.time_zone, "me", id, (start, end), now)
    return PROFILE.evolve(profile, event, now)


def cleared(profile, now):
    return PROFILE.evolve(profile, clear_away(profile.away, "me", "away", now), now)


@pytest.mark.parametrize(("length", "left"), [(1, 2), (24, 2), (25, 1), (72, 0)])
def test_a_range_costs_whole_days_rounded_up(length, left):
    assert days_left(booked(Profile(), hours(5), hours(5 + length)).away, 2027) == left


def test_the_day_on_which_summer_time_ends_is_one_day():
    zone = "Europe/Lisbon"
    profile = booked(Profile(time_zone=zone), at("2027-10-30", zone), at("2027-11-02", zone))

    assert days_left(profile.away, 2027) == 0


def test_a_member_has_three_days_a_calendar_year():
    profile = booked(Profile(), hours(0), hours(48))

    assert refusal_of(booked, profile, hours(100), hours(125)).code == "away_spent"
    assert days_left(booked(profile, at("2028-01-05"), at("2028-01-08")).away, 2028) == 0


def test_a_range_over_the_new_year_is_paid_by_both_years():
    away = booked(Profile(), at("2027-12-31"), at("2028-01-03")).away

    assert (days_left(away, 2027), days_left(away, 2028)) == (2, 1)


def test_a_range_cannot_reach_into_the_past_or_overlap_another_or_lie_years_ahead():
    profile = booked(Profile(), hours(-100), hours(10))

    assert profile.time_off.away == ((hours(0), hours(10)),)
    assert refusal_of(booked, profile, hours(-30), hours(-20)).code == "bad_away"
    assert refusal_of(booked, profile, hours(9), hours(20)).code == "away_overlaps"
    assert (
        refusal_of(booked, profile, MONDAY + 400 * DAY_MS, MONDAY + 401 * DAY_MS).code == "bad_away"
    )


def test_clearing_a_range_that_has_not_begun_refunds_it():
    assert cleared(booked(Profile(), hours(5), hours(77)), hours(5)).away == ()


def test_clearing_a_range_that_has_begun_ends_it_and_refunds_only_the_days_not_reached():
    profile = cleared(booked(Profile(), hours(0), hours(72)), hours(25))

    assert days_left(profile.away, 2027) == 1
    assert profile.time_off.away == ((hours(0), hours(25)),)
    assert refusal_of(cleared, profile, hours(25)).code == "away_over"


def test_a_range_that_is_over_cannot_be_cleared():
    assert (
        refusal_of(cleared, booked(Profile(), hours(0), hours(72)), hours(72)).code == "away_over"
    )
