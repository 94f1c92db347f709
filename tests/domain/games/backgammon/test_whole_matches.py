"""Seeded matches and money sessions in which anything may happen."""

from random import Random

import pytest

from domain.match.lapses import next_lapse
from domain.time_controls import MINUTE_MS, SECOND_MS
from tests.support.backgammon import move, seen, to_the_first_move
from tests.support.choosing import resignations
from tests.support.playing import Playing, types

SEEDS = range(36)
SESSION_COMMANDS = 300


def stir(game, chooser):
    """One thing that a player, a network or a server might do."""
    seat, luck = chooser.randrange(2), chooser.random()
    legal = game.legal(game.on_turn)
    if luck < 0.002:
        game.now = max(game.now, next_lapse(game.match).at)
    elif luck < 0.012:
        game.leave(seat, away=chooser.random() < 0.7)
        game.wait(chooser.choice([0, 0, 0, 90 * SECOND_MS]))
    elif luck < 0.02:
        game.outages.append([game.now, game.now + chooser.randrange(5 * SECOND_MS, 60 * MINUTE_MS)])
        game.now = game.outages[-1][1]
        game.timeout()
    elif luck < 0.035 and (offers := resignations(game, seat)):
        game.send(seat, **chooser.choice(offers))
    elif luck < 0.9 and {"type": "roll"} in legal.decisions:
        game.send(game.on_turn, "roll")
    elif luck < 0.7 and {"type": "decline_resignation"} in legal.decisions:
        game.send(game.on_turn, "decline_resignation")
    else:
        game.play_one_at_random(chooser)


def played(seed):
    chooser = Random(seed)
    game = Playing(
        "backgammon",
        {"length": chooser.choice([0, 0, 1, 3, 5]), "beavers": True, "auto_doubles": seed % 4},
        custody=chooser.choices(["server", "player"], k=2),
        clock=chooser.choice(["standard", "relaxed", "casual"]),
        seed=seed,
    )
    commands = 0
    while game.match.status == "playing":
        commands += 1
        game.wait(chooser.randrange(12 * SECOND_MS))
        if next_lapse(game.match).at <= game.now:
            game.timeout()
        elif commands > SESSION_COMMANDS and game.view()["length"] == 0:
            game.send(chooser.randrange(2), "abandon")
        else:
            stir(game, chooser)
        if commands % 10 == 0:
            check_the_position(game.view())
    return game


def check_the_position(view):
    for seat in (0, 1):
        assert sum(view["board"][seat]) + view["bar"][seat] + view["off"][seat] == 15
    if view["phase"] != "over":
        assert seen(view["xgid"])["xgid"] == view["xgid"]
        assert seen(view["gnubg_id"])["gnubg_id"] == view["gnubg_id"]


@pytest.fixture(scope="module")
def matches():
    return [played(seed) for seed in SEEDS]


@pytest.mark.slow
def test_every_record_verifies_and_replays_to_the_same_match(matches):
    for game in matches:
        audit = game.verify()
        assert (audit.whole, audit.undecided) == (True, [])
        assert audit.match == game.replayed() == game.match


@pytest.mark.slow
def test_the_score_is_the_sum_of_the_games(matches):
    for game in matches:
        view, outcome = game.view(), game.match.outcome
        won = [sum(g["points"] for g in view["games"] if g["winner"] == seat) for seat in (0, 1)]
        assert view["score"] == [min(points, view["length"] or points) for points in won]
        if game.match.status == "finished":
            assert list(outcome.score) == view["score"]


@pytest.mark.slow
def test_these_matches_reach_every_event_and_every_way_to_finish(matches):
    recorded = {name for game in matches for name in types(game.events())}

    # Only an import may name its dice.
    assert {kind.name for kind in matches[0].match.rules.events} - recorded == {"dice_named"}
    assert recorded >= {"clocks_credited", "seat_left", "seat_returned"}
    reasons = {game.match.outcome.reason for game in matches}
    assert reasons >= {"points", "resigned", "time", "away", "withheld"}


@pytest.mark.parametrize("custody", [("server", "server"), ("server", "player")])
def test_an_unfinished_record_verifies_in_part(custody):
    game = to_the_first_move(Playing("backgammon", custody=custody))
    move(game)

    audit = game.verify()

    assert (audit.whole, audit.rolls, audit.sealed_parts) == (False, 1, 1)
    assert audit.undecided, "the server's links come from a seed that is still sealed"
    assert audit.match.state == game.match.state


def test_with_both_links_in_players_hands_nothing_waits_for_the_seed():
    game = to_the_first_move(Playing("backgammon", custody=("player", "player")))
    move(game)

    assert game.verify().undecided == []
