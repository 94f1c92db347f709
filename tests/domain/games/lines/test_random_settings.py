"""Every line game, with its settings and its options used at random."""

from random import Random

import pytest

from domain.games.lines import GAMES
from tests.support.playing import Playing
from tests.support.shuffled_play import random_settings

DEADLINE = {"kind": "deadline", "limit_ms": 300_000}
ENDING = ("resign", "accept_draw", "claim_time", "give_time")


def check_the_diagram_reads_back(game):
    play = game.match.state
    board, position = play.stage.board, play.position
    again = board.read_start(game.view()["diagram"])
    assert board.diagram(again) == board.diagram(position)
    assert position.verdict or again.verdict or board.listed(again) == board.listed(position)


@pytest.mark.parametrize("one_device", [True, False], ids=["one device", "a deadline"])
@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules, one_device):
    chooser = Random(f"{rules.slug}/{one_device}")
    terms = {"seats": ["me", "me"]} if one_device else {"clock": DEADLINE}
    game = Playing(rules.slug, random_settings(rules, chooser), seed=rules.slug, **terms)
    while game.match.status == "playing":
        luck, anyone = chooser.random(), game.player_in(chooser.randrange(2))
        options = [each for each in game.legal(anyone).options if each["type"] not in ENDING]
        if luck < 0.2 and options:
            game.send(anyone, **chooser.choice(options))
        elif luck > 0.95 and not one_device:
            game.wait(10 * DEADLINE["limit_ms"])
            game.send(1 - game.on_turn, "claim_time")
        else:
            game.play_one_at_random(chooser)
        if luck < 0.1:
            check_the_diagram_reads_back(game)

    assert game.match.status == "finished"
    assert game.replayed() == game.match
    audit = game.verify()
    assert (audit.whole, audit.undecided, audit.match) == (True, [], game.match)
