from typing import Literal

import pytest

from domain.bots import BOTS
from domain.forms import Form
from domain.match.commands import Circumstances
from domain.record.layout import Submission
from domain.record.sheet import Sheet
from domain.refusals import Refused
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing, player_id, types
from tests.support.tally import TallyRules, tally

BOT = {"bot": BOTS[0].slug}
DELAY = {"kind": "delay", "reserve_ms": 60_000, "delay_ms": 5_000}


def with_bots(**customs):
    rules = TallyRules(**customs)
    rules.family = BOTS[0].families[0]
    return rules


class Sized(Form):
    size: Literal[9, 13] = 9
    handicap: int = 0


class SizedRules(TallyRules):
    settings_form = Sized

    def why_unrated(self, settings):
        return "handicap" if settings.handicap else None


def test_the_first_event_holds_the_terms_and_the_version_of_the_rules():
    game = tally(SizedRules(), settings={"size": 13}, seats=["me", "open"], clock=DELAY)
    first = game.events()[0]

    assert types(game.events()) == ["match_created", "seat_taken"]
    assert (first["version"], first["prev"], first["seat"]) == (1, "0" * 64, None)
    assert first["data"]["settings"] == {"size": 13, "handicap": 0}
    assert (first["data"]["rules"], first["data"]["clock"]) == (1, DELAY)
    assert (game.match.status, game.match.turn) == ("waiting", [])


def test_by_default_the_host_takes_seat_0_and_the_rest_are_open():
    assert [seat.kind for seat in unseated("chess").seats] == ["me", "open"]
    assert unseated("auction").status == "playing"


def unseated(slug):
    """The match that a body with no `seats` creates."""
    sheet = Sheet(WITH_AUCTION, player_id(9))
    circumstances = Circumstances(player_id(0), 0, {"seed": "00" * 32})
    return sheet.rule(Submission({"type": "create", "game": slug}, circumstances)).match


def test_a_bot_sits_down_at_once_and_has_no_clock():
    game = tally(with_bots(), seats=[BOT, "me"], clock=DELAY)

    assert (game.match.status, game.match.seats[0].player) == ("playing", BOTS[0].player)
    assert game.events()[-1]["next"] == {"turn": [0], "remaining_ms": [None, 60_000]}


def test_a_shuffle_is_drawn_from_the_seed_and_can_be_checked():
    def host_seat(seed):
        game = tally(seats=["me", "open"], shuffle=True, seed=seed)
        game.join(1)
        game.send(1, "resign")
        assert game.verify().undecided == []
        return game.match.seats_of(player_id(0))[0]

    seats = [host_seat(seed) for seed in range(12)]

    assert set(seats) == {0, 1}
    assert seats == [host_seat(seed) for seed in range(12)]


@pytest.mark.parametrize(
    ("terms", "code", "clue"),
    [
        ({"seats": ["me"]}, "wrong_seat_count", "2 seats"),
        ({"seats": []}, "wrong_seat_count", "not 0"),
        ({"seats": ["me", "you"]}, "invalid_field", "seats.1"),
        ({"seats": ["me", 7]}, "invalid_field", "a seat is"),
        ({"seats": ["me", {"player": "bob"}]}, "invalid_field", "seats.1.player"),
        ({"seats": ["me", {"player": player_id(0)}]}, "offer_to_self", "me"),
        ({"seats": [{"player": player_id(1)}] * 2}, "offered_twice", "one seat"),
        ({"seats": ["me", {"bot": "deep"}]}, "unknown_bot", "deep"),
        ({"colour": "white"}, "unknown_field", "colour"),
        ({"rated": "yes"}, "invalid_field", "rated"),
        ({"settings": {"sise": 9}}, "unknown_field", "settings.sise"),
        ({"settings": {"size": 10}}, "bad_settings", "settings.size"),
        ({"clock": "bullet"}, "unknown_clock", "blitz"),
        ({"clock": {"kind": "sand"}}, "invalid_field", "byoyomi"),
        ({"clock": {"kind": "delay", "reserve_ms": 1}}, "missing_field", "clock.delay_ms"),
        ({"clock": DELAY | {"reserve_ms": -1}}, "invalid_field", "clock.reserve_ms"),
        ({"clock": DELAY | {"reserve_ms": 1.5}}, "invalid_field", "clock.reserve_ms"),
        ({"clock": DELAY | {"reserve_ms": 0, "delay_ms": 0}}, "invalid_field", "first move"),
    ],
)
def test_bad_terms_are_refused_by_name(terms, code, clue):
    with pytest.raises(Refused, match=clue) as caught:
        tally(SizedRules(), **terms)

    assert caught.value.code == code


def test_a_misspelt_game_is_offered_the_right_name():
    with pytest.raises(Refused, match="'chess'"):
        Playing("ches", seats=["me", "open"])


def test_a_clock_left_out_is_the_games_own_and_null_is_none():
    rules = TallyRules(default_clock="blitz")

    assert tally(rules).match.terms.clock.reserve_ms == 180_000
    assert tally(rules, clock=None).match.terms.clock is None
    assert tally().match.terms.clock is None


@pytest.mark.parametrize(
    ("rules", "terms", "reason"),
    [
        (TallyRules(), {}, None),
        (TallyRules(), {"rated": False}, "friendly"),
        (TallyRules(), {"seats": ["me", "me"]}, "one screen"),
        (SizedRules(), {"settings": {"handicap": 2}}, "handicap"),
        (with_bots(), {"seats": ["me", BOT]}, None),
        (with_bots(rated_against_bots=False), {"seats": ["me", BOT]}, "tally bot"),
        (TallyRules(rated_with_custom_clock=False), {"clock": DELAY}, "custom clock"),
        (TallyRules(rated_with_custom_clock=False), {"clock": "blitz"}, None),
    ],
)
def test_a_match_is_rated_unless_it_can_say_why_not(rules, terms, reason):
    assert tally(rules, **terms).match.unrated == reason


@pytest.mark.parametrize("seats", [1, 4])
def test_only_a_two_seat_result_is_rated(seats):
    game = Playing("auction", seats=seats, catalogue=WITH_AUCTION)

    assert game.match.unrated == "not a two-seat result"


def test_a_guest_makes_a_match_unrated():
    game = tally(seats=["me", "open"])
    game.join(1, given={"guest": True})

    assert game.match.unrated == "unnamed"


def test_a_match_that_is_called_off_is_not_rated():
    game = tally(seats=["me", "open"])
    game.send(0, "cancel")

    assert game.match.unrated == "not a two-seat result"


def test_a_host_who_asks_for_a_rating_in_vain_is_told():
    assert "one screen" in tally(seats=["me", "me"], rated=True).match.terms.notices[0]
    assert tally(seats=["me", "me"]).match.terms.notices == ()
