import pytest

from domain.ties import BuddyAdded, BuddyRemoved
from tests.support.chronicle import BOT

FIRSTS = {"first_game": 250, "first_play": 50, "first_in_family": 150}


def test_a_first_game_pays_the_winner_and_the_loser_their_own_awards(log):
    log.play("one", "two")

    assert log.earned("two") == {"game_finished": 25, **FIRSTS}
    assert log.earned("one") == log.earned("two") | {
        "game_won": 50,
        "person_beaten": 25,
        "first_win": 10,
    }


def test_game_finished_pays_for_a_draw_and_for_an_unrated_game(log):
    log.play("one", "two", winners=())
    log.play("two", "one", rated=False)

    assert log.earned("one") == {"game_finished": 50, **FIRSTS}


def test_games_that_were_called_off_or_had_one_player_pay_nothing(log):
    log.play("one", "two", winners=(), reason="abandoned")
    log.play("one", "one", plies=80, origin={"kind": "rematch"})

    assert log.earned("one") == log.earned("two") == {}


@pytest.mark.parametrize(
    ("award", "points"),
    [
        ("game_finished", 25),
        ("game_won", 50),
        ("person_beaten", 25),
        ("buddy_beaten", 40),
        ("long_game", 25),
    ],
)
def test_an_award_for_a_game_is_capped_at_six_a_day(log, award, points):
    log.does("one", BuddyAdded, other="two")
    log.play("one", "two", plies=60, times=7)
    assert log.paid("one", award) == [points] * 6

    log.wait(hours=12)
    log.play("one", "two", plies=60)
    assert log.paid("one", award) == [points] * 7


def test_a_win_beyond_the_cap_on_finished_games_pays_only_what_does_not_ride_on_it(log):
    log.does("one", BuddyAdded, other="two")
    log.play("two", "one", times=6)
    seventh = log.play("one", "two", plies=60)

    paid = {row["award"] for row in log.ledger("one") if row["match_id"] == seventh}
    assert paid == {"first_win", "revenge"}


def test_caps_run_by_the_members_own_day(log):
    log.move_to("east", "Asia/Tokyo")
    log.play("east", "utc", times=6)
    log.wait(hours=3, ms=-1)
    log.play("east", "utc")
    log.wait(ms=1)
    after_midnight = log.play("east", "utc")

    assert log.subjects("east", "game_finished")[6:] == [after_midnight]
    assert len(log.paid("utc", "game_finished")) == 6


def test_changing_time_zone_to_and_fro_brings_no_day_back(log):
    for zone in ("Pacific/Kiritimati", "Pacific/Honolulu") * 2:
        log.move_to("one", zone)
        log.play("one", "two", times=6)

    assert len(log.paid("one", "game_finished")) == 6


def test_beating_a_bot_is_a_win_but_not_against_a_person(log):
    log.play(BOT, "one")
    log.play("one", BOT)

    assert log.paid("one", "game_won") == [50]
    assert log.earned("one").keys().isdisjoint({"person_beaten", "revenge"})


def test_bots_earn_all_but_the_awards_for_people(log):
    log.does(BOT, BuddyAdded, other="one")
    log.play(BOT, "one", offered=True, origin={"kind": "rematch"})

    won = {"game_finished": 25, "game_won": 50, "person_beaten": 25, "first_win": 10}
    assert log.earned(BOT) == won | FIRSTS


def test_a_buddy_beaten_is_one_on_the_winners_own_list_at_the_time(log):
    log.does("one", BuddyAdded, other="two")
    while_buddies = log.play("one", "two")
    log.play("two", "one")
    log.does("one", BuddyRemoved, other="two")
    log.play("one", "two")

    assert log.subjects("one", "buddy_beaten") == [while_buddies]
    assert log.paid("two", "buddy_beaten") == []


def test_a_long_game_has_60_plies_and_any_result(log):
    log.play("one", "two", plies=59)
    long = log.play("one", "two", plies=60)

    assert log.subjects("two", "long_game") == [long]


def test_a_weekend_game_pays_once_in_an_iso_week_by_the_members_own_calendar(log):
    log.move_to("east", "Pacific/Auckland")
    log.wait(days=4)
    log.play("east", "utc")
    assert (log.paid("east", "weekend_game"), log.paid("utc", "weekend_game")) == ([25], [])

    for days in (1, 1, 7):
        log.wait(days)
        log.play("east", "utc")
    assert log.subjects("utc", "weekend_game") == ["2027-W01", "2027-W02"]


def test_revenge_pays_once_for_each_opponent_and_kind_of_game(log):
    log.play("two", "one", game="chess")
    log.play("one", "two", game="gomoku")
    log.play("one", "three", game="chess")
    assert log.paid("one", "revenge") == []

    for winner, loser in (("one", "two"), ("two", "one"), ("one", "two")):
        log.play(winner, loser, game="chess")
    assert log.paid("one", "revenge") == [150]
    assert log.subjects("one", "revenge") == ["two/chess"]


def test_win_streaks_pay_at_exactly_3_5_and_10(log):
    matches = [log.play("one", "two", game=game) for game in ("chess", "go") * 6]

    streaks = [(r["subject"], r["points"]) for r in log.ledger("one") if "streak" in r["award"]]
    assert streaks == [(matches[2], 75), (matches[4], 200), (matches[9], 600)]


@pytest.mark.parametrize("winners", [(1,), ()], ids=["loss", "draw"])
def test_a_loss_or_a_draw_ends_a_streak_and_a_new_one_pays_again(log, winners):
    log.play("one", "two", times=4)
    log.play("one", "two", winners=winners)
    log.play("one", "two", times=3)

    assert log.earned("one", "win_streak") == {"win_streak_3": 150}


def raise_up(log, player, wins):
    """Make a player established: draws leave them at 1600, and each win adds some 10 points."""
    log.play(player, f"equal of {player}", winners=(), times=20)
    for number in range(wins):
        log.play(player, f"victim {number} of {player}")


@pytest.mark.parametrize(
    ("award", "wins", "paid"),
    [("upset", 20, [100] * 3), ("big_upset", 43, [250] * 2), ("giant_killed", 90, [750])],
)
def test_each_band_of_upset_has_its_own_cap_and_no_lower_band_pays_instead(log, award, wins, paid):
    giants = [f"giant {number}" for number in range(len(paid) + 1)]
    for giant in giants:
        raise_up(log, giant, wins)
    raise_up(log, "one", 0)
    log.wait(days=1)
    for giant in giants:
        log.play("one", giant)

    bands = {name: log.paid("one", name) for name in ("upset", "big_upset", "giant_killed")}
    assert {name: points for name, points in bands.items() if points} == {award: paid}


def test_an_upset_needs_a_rated_win_within_the_cap_on_finished_games(log):
    raise_up(log, "giant", 20)
    raise_up(log, "one", 0)
    log.play("one", "giant")
    log.wait(days=1)
    log.play("one", "giant", rated=False)
    paid = log.play("one", "giant")

    assert log.subjects("one", "upset") == [paid]


def test_ratings_against_bots_make_no_upset(log):
    raise_up(log, BOT, 40)
    raise_up(log, "one", 0)
    log.wait(days=1)
    log.play("one", BOT)

    assert not [award for award in log.earned("one") if "upset" in award]


def test_at_a_larger_table_each_player_is_paid_once_and_beating_oneself_is_no_win(log):
    log.play("pair", "two", "pair", "four", game="pair-go", winners=(0, 2), rated=False)
    log.play("both", "both", "two", "four", game="pair-go", winners=(0, 2), rated=False)

    assert log.earned("pair", "game") == {"game_finished": 25, "game_won": 50}
    assert log.earned("both", "game") == {"game_finished": 25}


@pytest.mark.parametrize(
    ("kind", "winners", "points"),
    [
        ("wins", (0,), {10: 250, 100: 2500, 250: 6000, 500: 12_500, 1000: 25_000}),
        ("losses", (1,), {10: 50, 50: 150, 100: 300, 250: 750, 500: 1500, 1000: 3000}),
        ("draws", (), {10: 250}),
    ],
)
def test_milestones_count_results_at_one_game(log, kind, winners, points):
    log.play("one", "two", winners=winners, game="chess", times=9)
    matches = [log.play("one", "two", winners=winners) for _ in range(max(points) + 1)]

    rows = [row for row in log.ledger("one") if row["award"].startswith(kind)]
    assert {matches.index(row["match_id"]) + 1: row["points"] for row in rows} == points
    assert {row["subject"] for row in rows} == {"gomoku"}
