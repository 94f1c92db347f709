import pytest

from domain.refusals import Conflict, Forbidden, Refused
from domain.time_controls import DAY_MS
from tests.support.auction import WITH_AUCTION
from tests.support.choosing import options
from tests.support.playing import Playing, player_id, types
from tests.support.tally import tally

OFFER = {"player": player_id(1)}


def table(*seats):
    return Playing("auction", seats=list(seats), catalogue=WITH_AUCTION)


def test_join_takes_the_lowest_open_seat_and_the_last_one_starts_play():
    game = table("open", "me", "open", "open")

    assert [game.join(number)[0]["seat"] for number in (5, 6)] == [0, 2]
    assert game.match.status == "waiting"
    game.join(7)
    assert (game.match.status, game.match.turn) == ("playing", [0, 1, 2, 3])


def test_a_joiner_may_name_an_open_seat_but_no_other():
    game = table("me", "open", "link", "open")

    for seat in (0, 2, 7):
        assert game.refused(1, "join", seat=seat).code == "seat_unavailable"
    assert game.join(1, seat=3)[0]["seat"] == 3


def test_two_players_who_join_against_one_version_are_both_seated():
    game = table("me", "open", "open", "open")
    version = game.match.version

    assert [game.join(number, expect=version)[0]["seat"] for number in (1, 2)] == [1, 2]


@pytest.mark.parametrize("seats", [2, 4])
def test_joining_again_keeps_the_same_seat_and_records_nothing(seats):
    game = table("me", *["open"] * (seats - 1))
    game.join(1)
    before = game.match

    assert game.join(1) == game.join(0) == []
    assert game.match == before


def test_a_full_match_takes_nobody_else():
    refusal = tally().refused(2, "join")

    assert (type(refusal), refusal.code) == (Conflict, "match_full")


def test_a_host_need_not_play():
    game = tally(seats=["open", "open"])
    game.join(1)
    game.join(2)

    assert game.refused(0, "resign").code == "not_seated"


def test_a_link_seat_is_for_the_first_to_bring_the_link():
    game = table("me", "open", "link", "open")

    assert game.join(1, given={"link_seat": 2})[0]["seat"] == 2
    with pytest.raises(Refused) as caught:
        game.join(2, given={"link_seat": 2})
    assert caught.value.code == "link_used"


@pytest.mark.parametrize("seat", ["link", OFFER])
def test_a_kept_seat_is_not_for_a_passer_by(seat):
    game = tally(seats=["me", seat])
    refusal = game.refused(2, "join")

    assert (type(refusal), refusal.code) == (Forbidden, "seat_reserved")
    assert options(game, 2) == []


def test_an_invited_player_gets_the_seat_that_was_offered():
    game = table("me", "open", "open", OFFER)

    assert options(game, 1) == ["join", "decline"]
    assert game.join(1)[0]["seat"] == 3


def test_only_the_invited_player_can_decline_and_that_aborts_the_match():
    game = tally(seats=["me", OFFER])
    assert game.refused(0, "decline").code == game.refused(2, "decline").code == "no_offer"

    assert types(game.send(1, "decline")) == ["seat_declined", "match_ended"]
    assert (game.match.status, game.match.outcome.winners) == ("aborted", ())
    assert game.refused(1, "join").code == "match_over"
    assert game.verify().whole


@pytest.mark.parametrize("number", [0, 1])
def test_the_host_or_a_seated_player_can_cancel_while_seats_are_empty(number):
    game = table("open", "open")
    game.join(1)
    assert game.refused(2, "cancel").code == "not_seated"
    assert "cancel" in options(game, number)

    assert types(game.send(number, "cancel")) == ["match_ended"]
    assert (game.match.status, game.match.outcome.reason) == ("aborted", "cancelled")
    assert game.verify().whole


def test_once_play_has_begun_it_is_too_late_to_cancel():
    assert tally().refused(0, "cancel").code == "already_started"


def test_nothing_is_played_before_every_seat_is_taken():
    game = tally(seats=["me", "open"])

    assert game.refused(0, "move", move="on").code == "not_started"
    assert game.refused(0, "resign").code == "not_started"
    assert not game.legal(0).moves


def test_an_unanswered_offer_expires_after_24_hours():
    game = tally(seats=["me", OFFER])
    game.wait(DAY_MS - 1)
    assert game.timeout() == []

    game.wait(1)

    assert game.events()[-1]["next"]["due"] == game.now
    assert isinstance(game.refused(1, "join"), Conflict)
    assert types(game.timeout()) == ["match_ended"]
    assert game.match.status == "expired"
    assert game.verify().whole


def test_an_open_seat_never_expires_and_nor_does_an_accepted_offer():
    game = table("me", OFFER, "open", "link")
    game.join(1)
    game.wait(400 * DAY_MS)

    assert game.timeout() == []
