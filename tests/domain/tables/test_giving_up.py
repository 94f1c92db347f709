"""A hand cannot leave the table, so the server plays it for a seat that has given up."""

from random import Random

import pytest

from domain.refusals import Refused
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
