from random import Random

import pytest

from domain.kept_records import RecordEntered, RecordRemoved, RecordReplaced
from domain.match.events import Resigned, TimeGiven
from domain.ties import BuddyAdded
from tests.support.chronicle import BOT, Chronicle
from tests.support.playing import player_id

PLAYERS = ("one", "two", "three")
MEMBER = player_id(1)


def enter(log, lost, kind=RecordEntered, member=MEMBER, id="a"):
    source = {"site": "elsewhere", "classes": [{"kind": "ordinary", "lost": lost}]}
    record = {"name": "someone", "member": member, "sources": [source]}
    log.note(f"kept/{id}", kind(by="operator", record=record))


def test_results_count_for_their_game_and_family_and_everything_for_the_site(log):
    log.join("one")
    log.play("two", "one")
    log.wait(days=28)
    log.play("two", "one")

    january = {"game/gomoku": 25 + 50, "family/five in a row": 75 + 150, "site": 225 + 250 + 50}
    assert log.totals("one") == {
        **{(scope, "2027-01"): points for scope, points in january.items()},
        **{(scope, "2027-02"): 25 for scope in january},
        **{(scope, "all"): points + 25 for scope, points in january.items()},
        ("site+imported", "all"): 550,
    }


def test_imported_xp_is_kept_apart_and_has_no_cap(log):
    enter(log, 1000)
    assert log.totals(MEMBER) == {("site+imported", "all"): 25_000}


def test_importing_again_pays_only_the_difference_and_never_takes_back(log):
    enter(log, 10)
    for lost in (10, 4, 12):
        enter(log, lost, RecordReplaced)
    log.note("kept/a", RecordRemoved(by="operator"))
    enter(log, 13, id="b")

    assert log.paid(MEMBER, "imported") == [250, 50, 25]


def test_a_record_that_stands_alone_pays_nobody_until_it_is_given_to_a_member(log):
    enter(log, 10, member=None)
    assert log.tables()["ledger"] == []

    enter(log, 10, RecordReplaced)
    assert log.earned(MEMBER) == {"imported": 250}


def test_analysts_learn_neither_who_a_buddy_is_nor_when_a_members_day_begins(log):
    log.move_to("one", "Asia/Tokyo")
    log.does("one", BuddyAdded, other="the buddy")
    log.visit("one")
    match = log.play("one", "the buddy")

    tables, private = log.tables(), {"buddy_added", "buddy_beaten", "daily_visit"}
    singly, by_month = (
        {row["award"]: row for row in tables[view] if row["player"] == "one"}
        for view in ("xp_awards", "xp_by_month")
    )
    assert "the buddy" not in repr([singly, by_month])
    assert (singly["game_won"]["match_id"], singly["game_won"]["earned_at"]) == (match, log.now)
    assert private.isdisjoint(by_month.keys() | singly.keys())
    assert by_month["other"].keys() == {"player", "month", "award", "times", "points"}
    assert by_month["other"]["times"] is None


def busy_week(seed):
    chooser, log, running = Random(seed), Chronicle(), {}
    for player in PLAYERS:
        log.join(player, player)
    for _ in range(1200):
        log.wait(ms=chooser.randrange(1_000_000))
        player, other = chooser.sample(PLAYERS, 2)
        if len(running) < 45:
            game, rival = chooser.choice(["chess", "go"]), chooser.choice([other] * 4 + [BOT])
            running[log.start(player, rival, game=game, offered=rival != BOT)] = 0
        match, dice = next(iter(running)), chooser.random()
        seat = running.pop(match)
        if dice < 0.1:
            log.note(f"match/{match}", Resigned(seat=seat))
            log.end(match, (1 - seat,), "resigned")
            continue
        log.move(match, seat)
        running[match] = 1 - seat
        if dice < 0.13:
            log.note(f"match/{match}", TimeGiven(seat=seat, to=1 - seat, gift_ms=1), [1 - seat])
        elif dice < 0.14:
            log.move_to(player, chooser.choice(["Asia/Tokyo", "America/Lima"]))
        elif dice < 0.15:
            log.does(player, BuddyAdded, other=other)
        elif dice < 0.2:
            log.visit(player)
    return log


@pytest.mark.parametrize("seed", range(2))
def test_folding_event_by_event_equals_folding_at_once(seed):
    log = busy_week(seed)
    at_once = log.tables()

    awards = {row["award"] for row in at_once["ledger"]}
    assert awards >= {"clean_sweep", "revenge", "buddy_beaten", "wins_10", "time_given"}
    assert log.tables(batch=1) == log.tables(batch=37) == at_once


def test_voiding_leaves_xp_as_if_the_match_had_never_been():
    log, without = busy_week(0), Chronicle()
    before = log.tables()
    match = next(row["match_id"] for row in before["ledger"] if row["award"] == "first_game")
    without.log = [logged for logged in log.log if logged.key != match]

    log.void(match)

    after = log.tables()
    assert after | {"voided": []} == without.tables()
    assert after["totals"] != before["totals"]


def test_voiding_frees_a_place_under_the_cap_and_mends_a_streak(log):
    log.play("one", "two", times=2)
    loss = log.play("two", "one")
    log.play("one", "two", times=4)
    assert len(log.paid("one", "game_won")) == 5

    log.void(loss)
    assert len(log.paid("one", "game_won")) == 6
    assert log.earned("one", "win_streak") == {"win_streak_3": 75, "win_streak_5": 200}
