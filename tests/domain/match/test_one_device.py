"""One player in several seats: `seat` is needed only when more than one could send the command."""

import pytest

from domain.rules import Outcome
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing
from tests.support.tally import TallyRules, tally

BOTH = ["me", "me"]


@pytest.fixture
def game():
    return Playing("chess", seats=BOTH)


def test_a_move_goes_to_the_seat_on_turn(game):
    assert [game.send(0, "move", move=move)[0]["seat"] for move in ("e4", "e5")] == [0, 1]
    assert "g1f3" in game.legal(0).moves


def test_a_bad_move_gets_the_refusal_of_the_seat_on_turn(game):
    game.play("e4")

    assert game.refused(0, "move", move="d4").code == "illegal_move"
    assert game.refused(0, "move", move="d4", seat=0).code == "not_your_turn"


def test_a_move_sent_twice_is_not_played_for_the_other_side():
    game = tally(seats=BOTH)
    version = game.match.version
    game.play("on")

    assert game.refused(0, "move", move="on", expect=version).code == "stale"


def test_a_resignation_must_say_whose_it_is(game):
    assert game.refused(0, "resign").code == "seat_needed"
    assert {"type": "resign", "seat": 1} in game.legal(0).options

    game.send(0, "resign", seat=1)

    assert game.match.outcome == Outcome((0,), "resigned")


def test_only_one_seat_can_answer_an_offer_so_it_need_not_be_named(game):
    game.send(0, "offer_draw", seat=0)

    assert game.send(0, "accept_draw")[0]["seat"] == 1


def test_where_seats_act_at_once_the_listed_moves_can_be_played_through():
    game = Playing("auction", seats=BOTH, catalogue=WITH_AUCTION)
    assert len(game.view(0)["purses"]) == 2

    for seat in (0, 1):
        game.send(0, "move", move=game.legal(0).moves[0], seat=seat)

    assert game.match.status == "finished"


def test_a_live_clock_runs_at_one_device_unless_the_game_forbids_it():
    forbidden = tally(TallyRules(clock_at_one_device=False), seats=BOTH, clock="blitz")

    assert tally(seats=BOTH, clock="blitz").match.terms.clock is not None
    assert forbidden.match.terms.clock is None
    assert forbidden.match.terms.notices


def test_deadlines_are_only_between_two_devices():
    game = tally(seats=BOTH, clock={"kind": "deadline", "limit_ms": 60_000})

    assert game.match.terms.clock is None
    assert game.match.terms.notices
