import pytest

from domain.accounts.account import CredentialAdded, SeatBorrowed
from domain.applause import ApplauseGiven
from domain.match.events import TimeGiven
from domain.members import PlayerRenamed
from domain.profiles import BioSet, CountrySet
from domain.ties import BuddyAdded, BuddyRemoved


def test_a_first_buddy_pays_once_and_each_buddy_once_up_to_three_a_day(log):
    log.does("one", BuddyAdded, other="a")
    log.does("one", BuddyRemoved, other="a")
    for other in "abcd":
        log.does("one", BuddyAdded, other=other)

    assert log.earned("one") == {"first_buddy": 100, "buddy_added": 3 * 25}
    assert log.subjects("one", "buddy_added") == ["a", "b", "c"]


def test_a_game_offered_pays_its_host_up_to_three_a_day(log):
    log.create("seeker", "anyone")
    for _ in range(4):
        log.create("one", "two", offered=True)

    assert log.paid("one", "game_offered") == [10] * 3
    assert log.earned("seeker") == log.earned("two") == {}


def test_an_offer_answered_with_a_move_pays_once_a_game_up_to_six_a_day(log):
    log.play("one", "two", offered=True, plies=1)
    log.play("one", "two", plies=2)
    assert log.paid("two", "offer_answered") == []

    log.play("one", "two", offered=True, plies=4)
    assert log.paid("two", "offer_answered") == [25]

    log.play("one", "two", offered=True, plies=2, times=6)
    assert log.paid("two", "offer_answered") == [25] * 6
    assert log.paid("one", "offer_answered") == []


@pytest.mark.parametrize(("kind", "points"), [("rematch", 25), ("fork", 40)])
def test_a_rematch_or_a_fork_pays_its_host_as_it_starts_up_to_six_a_day(log, kind, points):
    log.create("one", "two", origin={"kind": kind})
    assert log.earned("one") == {}

    for _ in range(7):
        log.start("one", "two", origin={"kind": kind})
    assert (log.paid("one", kind), log.earned("two")) == ([points] * 6, {})


def test_time_given_pays_the_giver_once_a_game_up_to_three_a_day(log):
    matches = [log.start("one", "two") for _ in range(4)]
    for match in (matches[0], *matches):
        log.note(f"match/{match}", TimeGiven(seat=1, to=0, gift_ms=1), [0])

    assert log.subjects("two", "time_given") == matches[:3]
    assert (log.earned("one"), log.earned("two")) == ({}, {"time_given": 3 * 25})


def test_a_name_pays_25_once_whether_taken_on_joining_or_later(log):
    log.join("one", "a name")
    log.join("guest")
    for player in ("one", "guest", "guest"):
        log.note(f"player/{player}", PlayerRenamed(player_name="another"))

    assert log.paid("one", "name_set") == log.paid("guest", "name_set") == [25]


@pytest.mark.parametrize(
    ("kind", "field", "points"), [(CountrySet, "country", 25), (BioSet, "bio", 50)]
)
def test_a_country_or_a_bio_pays_once_and_clearing_it_pays_nothing(log, kind, field, points):
    log.does("one", kind, **{field: None})
    assert log.earned("one") == {}

    for value in ("PT", None, "JP"):
        log.does("one", kind, **{field: value})
    assert log.earned("one") == {f"{field}_set": points}


def test_four_words_pay_50_once_and_no_other_credential_pays(log):
    log.does("one", CredentialAdded, credential="a", kind="key")
    assert log.earned("one") == {}

    for credential in "bc":
        log.does("one", CredentialAdded, credential=credential, kind="four_words")
    assert log.earned("one") == {"four_words_set": 50}


def test_a_seat_taken_on_another_device_pays_50_once_a_game(log):
    for match in ("first", "first", "second"):
        log.does("one", SeatBorrowed, match=match)

    assert log.paid("one", "seat_on_another_device") == [50, 50]


def test_applause_pays_once_a_game_up_to_three_a_day_and_not_for_a_voided_one(log):
    for match in "aabcde":
        log.does("one", ApplauseGiven, match=match, emoji="👏")
    log.void("b")

    assert log.paid("one", "applause_given") == [10] * 3
    assert log.subjects("one", "applause_given") == ["a", "c", "d"]
