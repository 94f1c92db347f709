"""The exchange of links, as backgammon uses it."""

from itertools import product

import pytest

from domain import dice
from domain.rules import Outcome, Table
from domain.time_controls import SECOND_MS
from scoresheet.record.dice import custody_link, own_link, promise
from tests.support.backgammon import (
    PLAYERS,
    concede,
    decisions,
    ends_after,
    move,
    to_the_first_move,
)
from tests.support.playing import Playing, types

CUSTODIES = list(product(("server", "player"), repeat=2))
OTHER_LINK = "ab" * 32


def signed(**terms):
    game = Playing("backgammon", custody=PLAYERS, **terms)
    game.send(0, "sign")
    game.send(1, "sign")
    return game


def about_to_roll(custody=PLAYERS, **terms):
    game = to_the_first_move(Playing("backgammon", custody=custody, **terms))
    move(game)
    return game, game.on_turn, 1 - game.on_turn


def since_the_start(game):
    return [(event["type"], event["seat"]) for event in game.events()[4:]]


@pytest.mark.parametrize(
    ("number", "opening", "thrown", "ties"),
    [(1, True, (2, 3), 0), (2, False, (5, 3), 0), (8, False, (1, 1), 0), (8, True, (3, 6), 1)],
)
def test_the_exchange_gives_the_dice_of_the_test_vectors(number, opening, thrown, ties):
    table = Table("00000000-0000-4000-8000-000000000001", PLAYERS, None)
    secrets = bytes([1]) * 32, bytes([2]) * 32
    links = dice.Links(number, tuple(promise(table.match, s, number, secrets[s]) for s in (0, 1)))
    shares = [{"link": secret.hex(), "commit": OTHER_LINK} for secret in secrets]

    if opening:
        [given] = dice.reveal(links, 0, dice.Reveal(**shares[0]), table, opening=True)
    else:
        [given] = dice.roll(links, 1, dice.Roll(**shares[1]), table)
    last = 1 - given.seat
    links = dice.evolve(links, given)
    [rolled] = dice.reveal(links, last, dice.Reveal(**shares[last]), table, opening=opening)

    assert (rolled.dice, rolled.ties, rolled.seat) == (thrown, ties, None if opening else 1)
    assert dice.evolve(links, rolled) == dice.Links(number + 1, (OTHER_LINK, OTHER_LINK))


def test_the_server_signs_and_reveals_at_once_for_the_seats_in_its_custody():
    game = Playing("backgammon")
    seed = game.match.terms.seed

    assert since_the_start(game) == [
        ("header_signed", 0),
        ("header_signed", 1),
        ("dice_rolled", None),
    ]
    rolled = game.events("dice_rolled")[0]["data"]
    assert rolled.keys() == {"roll", "opening", "ties", "dice", "links", "commits"}
    assert rolled["links"] == [custody_link(seed, seat, 1).hex() for seat in (0, 1)]


@pytest.mark.parametrize(
    ("custody", "order"),
    [
        (("player", "server"), [("header_signed", 1), ("header_signed", 0)]),
        (("server", "player"), [("header_signed", 0), ("header_signed", 1), ("link_given", 0)]),
        (PLAYERS, [("header_signed", 0), ("header_signed", 1), ("link_given", 0)]),
    ],
)
def test_seat_0_gives_the_first_link_of_an_opening(custody, order):
    game = to_the_first_move(Playing("backgammon", custody=custody))

    assert since_the_start(game) == [*order, ("dice_rolled", None)]


@pytest.mark.parametrize("custody", CUSTODIES)
def test_a_link_stands_alone_only_while_a_player_is_awaited(custody):
    game, roller, other = about_to_roll(custody)

    events = game.send(roller, "roll")
    if custody[other] == "player":
        assert types(events) == ["link_given"]
        assert events[0]["data"].keys() == {"roll", "link", "commit"}
        assert game.match.turn == [other]
        events = game.send(other, "reveal")

    assert (events[0]["type"], events[0]["seat"]) == ("dice_rolled", roller)
    assert (events[0]["data"]["roll"], events[0]["data"]["opening"]) == (2, False)
    assert game.verify().rolls == 2


def test_rolls_are_numbered_through_the_whole_match():
    game, roller, _ = about_to_roll(("server", "server"))
    game.send(roller, "roll")
    concede(game, 0)

    assert [event["data"]["roll"] for event in game.events("dice_rolled")] == [1, 2, 3]
    assert game.view()["next_roll"] == 4


def test_both_seats_may_sign_against_one_version():
    game = Playing("backgammon", custody=PLAYERS)
    version = game.match.version

    assert game.legal(1).decisions == [{"type": "sign"}]
    game.send(1, "sign", expect=version)
    game.send(0, "sign", expect=version)

    assert game.legal(0).decisions == [{"type": "reveal"}]


def test_a_header_is_signed_once_and_before_anything_else():
    game = Playing("backgammon", custody=PLAYERS)

    assert game.refused(0, "sign", commit=None).facts == {"field": "commit"}
    assert game.refused(0, "roll").code == "header_unsigned"
    game.send(0, "sign")
    game.send(1, "sign")
    assert game.refused(0, "sign").code == "already_signed"


def test_a_link_that_was_not_promised_is_refused():
    game, roller, other = about_to_roll()
    next_link = own_link(b"secret", game.sheet.id, other, 3).hex()

    assert game.refused(roller, "roll", link=OTHER_LINK).code == "wrong_link"
    game.send(roller, "roll")
    assert game.refused(other, "reveal", link=next_link).code == "wrong_link"
    assert types(game.send(other, "reveal")) == ["dice_rolled"]


@pytest.mark.parametrize("field", ["link", "commit"])
def test_a_player_who_holds_their_links_must_send_both_fields(field):
    game, roller, _ = about_to_roll()

    refusal = game.refused(roller, "roll", **{field: None})

    assert (refusal.code, refusal.facts) == ("missing_field", {"field": field})


@pytest.mark.parametrize("field", ["link", "commit"])
def test_a_seat_in_the_servers_custody_sends_neither_field(field):
    game, roller, _ = about_to_roll(("server", "server"))

    assert game.refused(roller, "roll", **{field: OTHER_LINK}).code == "server_custody"


def test_a_link_sent_before_the_rollers_is_refused():
    game, roller, other = about_to_roll()

    assert game.refused(other, "reveal").code == "link_too_early"
    assert game.refused(roller, "reveal").code == "link_too_early"
    assert game.refused(roller, "double", link=OTHER_LINK).code == "unknown_field"


def test_a_link_sent_before_both_headers_or_before_seat_0s_is_refused():
    game = Playing("backgammon", custody=PLAYERS)
    game.send(0, "sign")

    assert game.refused(0, "reveal").code == "link_too_early"
    game.send(1, "sign")
    assert game.refused(1, "reveal").code == "link_too_early"


def test_while_a_reveal_is_owed_nothing_else_but_giving_up_is_legal():
    game, roller, other = about_to_roll()
    game.send(roller, "roll")

    assert decisions(game, other) == ["reveal"]
    for seat in (roller, other):
        assert game.legal(seat).options == [{"type": "abandon"}]
        assert game.refused(seat, "offer_resignation").code == "reveal_owed"
    assert game.refused(roller, "double").code == "not_your_turn"
    for command in ("double", "roll", "take"):
        assert game.refused(other, command).code == "reveal_owed"


def test_a_header_unsigned_after_60_s_aborts_the_match():
    game = Playing("backgammon", custody=PLAYERS)
    game.wait(20 * SECOND_MS)
    game.send(0, "sign")

    assert ends_after(game, 40 * SECOND_MS) == Outcome((), "unsigned")
    assert game.match.status == "aborted"


def test_the_clock_that_runs_for_a_reveal_is_the_revealers():
    game, roller, other = about_to_roll()
    game.send(roller, "roll")

    outcome = ends_after(game, 160 * SECOND_MS)

    assert (outcome.winners, outcome.reason) == ((roller,), "time")
    assert game.match.standings[roller].clock.reserve_ms == 150 * SECOND_MS
    assert game.match.standings[other].clock.reserve_ms == 0


def test_with_no_clock_a_link_withheld_for_90_s_is_a_forfeit():
    game, roller, _ = about_to_roll(clock="casual")
    game.send(roller, "roll")

    outcome = ends_after(game, 90 * SECOND_MS)

    assert (outcome.winners, outcome.reason) == ((roller,), "withheld")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_link_withheld_from_the_opening_roll_is_a_forfeit_and_never_an_abort(seat):
    game = signed()
    if seat == 1:
        game.send(0, "reveal")
    game.leave(seat)

    outcome = ends_after(game, 90 * SECOND_MS)

    assert (game.match.status, outcome.winners) == ("finished", (1 - seat,))
    assert outcome.score[1 - seat] == 3
    assert game.verify().whole
