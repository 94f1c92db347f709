"""A command is stale only if its seat has since acted or been asked anew, or its offer is newer."""

from itertools import permutations

import pytest

from domain.refusals import Stale, Unreadable
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing, types
from tests.support.tally import TallyRules, tally


@pytest.fixture
def game():
    return Playing("chess")


@pytest.mark.parametrize(
    "body",
    [
        {"type": "move", "move": "e4"},
        {"type": "accept_draw"},
        {"type": "decline_draw"},
    ],
)
def test_moves_and_answers_to_offers_need_expect(game, body):
    game.send(1, "offer_draw")

    refusal = game.refused(0, **body, expect=None)

    assert isinstance(refusal, Unreadable)
    assert refusal.facts == {"field": "expect"}


def test_offering_and_resigning_need_none(game):
    assert game.send(0, "offer_draw", expect=None)
    assert game.send(1, "resign", expect=None)


@pytest.mark.parametrize("body", [{"type": "move", "move": "e4"}, {"type": "resign"}])
def test_an_expect_beyond_the_head_is_an_error_and_not_stale(game, body):
    assert game.refused(0, **body, expect=game.match.version + 1).code == "beyond_head"


def test_of_two_moves_for_one_turn_only_the_first_stands(game):
    version = game.match.version
    game.play("e4")

    refusal = game.refused(0, "move", move="d4", expect=version)

    assert isinstance(refusal, Stale)
    assert refusal.version == game.match.version


def test_a_move_held_up_until_the_seats_next_turn_is_still_stale(game):
    version = game.match.version
    game.play("e4", "e5")

    assert game.refused(0, "move", move="d4", expect=version).code == "stale"


def test_a_move_chosen_before_the_seat_was_asked_is_stale(game):
    version = game.match.version
    game.play("e4")

    assert game.refused(1, "move", move="e5", expect=version).code == "stale"


def test_a_move_out_of_turn_on_the_present_board_is_not_called_stale(game):
    assert game.refused(1, "move", move="e5").code == "not_your_turn"


def test_an_opponents_draw_offer_spoils_no_move(game):
    version = game.match.version
    game.send(1, "offer_draw")

    assert types(game.send(0, "move", move="e4", expect=version)) == ["move_played"]


def test_a_seats_own_offer_is_an_act(game):
    version = game.match.version
    game.send(0, "offer_draw")

    assert game.refused(0, "move", move="e4", expect=version).code == "stale"


@pytest.mark.parametrize("answer", ["accept_draw", "decline_draw"])
def test_an_answer_cannot_be_older_than_its_offer(game, answer):
    version = game.match.version
    game.send(1, "offer_draw")

    assert game.refused(0, answer, expect=version).code == "stale"
    assert game.send(0, answer, expect=version + 1)


def test_a_stale_answer_is_told_a_version_that_exists_even_after_an_outage():
    game = Playing("chess", clock="blitz")
    version = game.match.version
    game.send(1, "offer_draw")
    game.outages.append([game.now, game.now + 9_000])
    game.wait(9_000)

    assert game.refused(0, "accept_draw", expect=version).version == game.match.version


def test_lost_connections_credits_and_gifts_spoil_no_move():
    live = tally(TallyRules(away_grace_ms=60_000), clock="blitz")
    slow = tally(clock={"kind": "deadline", "limit_ms": 60_000})
    version = live.match.version
    live.leave(0)
    live.outages.append([live.now, live.now + 9_000])
    live.wait(9_000)
    live.leave(0, away=False)
    slow.send(1, "give_time")

    for game in (live, slow):
        assert game.match.version > version
        assert types(game.send(0, "move", move="on", expect=version)) == ["move_played"]


def test_four_players_can_act_against_one_version_in_any_order():
    outcomes = set()
    for order in permutations(range(4)):
        game = Playing("auction", seats=4, catalogue=WITH_AUCTION)
        version = game.match.version
        for done, seat in enumerate(order):
            assert game.match.turn == sorted(order[done:])
            game.send(seat, "move", move=game.legal(seat).moves[0], expect=version)
        outcomes.add(game.match.outcome)

    assert [outcome.reason for outcome in outcomes] == ["highest-bid"]


def test_but_none_of_them_can_act_twice():
    game = Playing("auction", seats=4, catalogue=WITH_AUCTION)
    version, (first, second, _) = game.match.version, game.legal(2).moves
    game.send(2, "move", move=first)

    assert game.refused(2, "move", move=second, expect=version).code == "stale"
    assert game.refused(2, "move", move=second).code == "not_your_turn"


def test_a_timeout_is_for_one_version_so_firing_twice_is_harmless():
    game = tally(clock="blitz")
    version = game.match.version
    game.wait(10**6)
    game.timeout()

    with pytest.raises(Stale):
        game.server("timeout", expect=version)
    assert game.timeout() == []
    assert len(game.events("match_ended")) == 1
