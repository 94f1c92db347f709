"""A hand cannot leave the table, so the server plays it for a seat that has given up."""

from random import Random

import pytest

from domain.refusals import Refused
from domain.time_controls import DAY_MS
from tests.support.playing import Playing
from tests.support.tables import GAMES, about

BOT = {"bot": "table"}
LARGE = [rules for rules in GAMES if rules.seat_counts[-1] > 2 and not rules.in_pairs]


@pytest.mark.parametrize("rules", LARGE, ids=lambda rules: rules.slug)
def test_the_others_play_on_and_the_record_verifies(rules):
    seats = min(count for count in rules.seat_counts if count > 2)
    game = Playing(rules.slug, about(rules, "SHORTEST"), seats=seats)
    leaver = game.match.turn[0]

    game.send(leaver, "resign")
    outcome = game.play_out(Random(1))

    assert leaver not in outcome.winners
    assert outcome.reason not in ("resigned", "length")
    assert game.view()["retired"] == [leaver]
    moves = game.events("move_played")
    assert {move["seat"] for move in moves if move["data"].get("forced")} <= {leaver}
    assert game.verify().match == game.match


@pytest.mark.parametrize(
    ("slug", "is_ready", "verb"),
    [
        ("hearts", lambda game: len(game.match.turn) == 2, "pass"),
        ("president", lambda game: any(game.view()["to_give"]), "give"),
        ("colour-cards", lambda game: game.view()["draw_four"], ("draw", "challenge")),
        ("world-conquest", lambda game: game.view()["occupation"], "occupy"),
    ],
)
def test_a_seat_that_gives_up_half_way_through_a_step_has_it_finished(slug, is_ready, verb):
    game, chooser = Playing(slug, seats=4), Random(1)
    while not is_ready(game):
        game.play_one_at_random(chooser)
    leaver = game.match.turn[0]

    events = game.send(leaver, "resign")

    forced = next(event for event in events if event["type"] == "move_played")
    assert (forced["seat"], forced["data"]["forced"]) == (leaver, True)
    assert forced["data"]["move"].startswith(verb)
    assert game.match.turn
    assert leaver not in game.match.turn
    assert all(game.legal(seat).moves for seat in game.match.turn)


def test_a_flag_that_falls_while_all_pass_costs_only_the_seat_that_has_not():
    clock = {"kind": "increment", "reserve_ms": 30_000, "increment_ms": 0}
    game = Playing("hearts", seats=4, clock=clock)
    for seat in (0, 1, 3):
        game.send(seat, "move", move=game.legal(seat).moves[0])

    game.wait(30_000)
    game.timeout()

    assert (game.view()["retired"], game.view()["phase"]) == ([2], "play")
    assert game.match.status == "playing"


def test_each_missed_deadline_at_a_table_is_claimed_by_itself():
    game = Playing("hearts", seats=4, clock={"kind": "deadline", "limit_ms": DAY_MS})
    for seat in (0, 1):
        game.send(seat, "move", move=game.legal(seat).moves[0])
    game.wait(DAY_MS)

    game.send(0, "claim_time")
    assert (game.view()["retired"], game.match.turn) == ([2], [3])
    game.send(1, "claim_time")

    assert (game.view()["retired"], game.view()["phase"]) == ([2, 3], "play")


@pytest.mark.parametrize("rules", [r for r in GAMES if r.in_pairs], ids=lambda rules: rules.slug)
def test_a_pair_loses_together(rules):
    game = Playing(rules.slug)

    game.send(3, "resign")

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((0, 2), "resigned")


def test_the_last_seat_left_wins():
    game = Playing("go-fish", seats=3)

    game.send(0, "resign")
    game.send(2, "resign")

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((1,), "resigned")


def test_a_table_needs_a_person():
    with pytest.raises(Refused) as caught:
        Playing("go-fish", seats=[BOT, BOT])

    assert caught.value.code == "person_needed"


def test_the_match_ends_as_it_stands_when_the_last_person_gives_up():
    game = Playing("go-fish", seats=["me", BOT, BOT])

    game.send(0, "resign")

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((1, 2), "resigned")
    assert game.verify().whole
