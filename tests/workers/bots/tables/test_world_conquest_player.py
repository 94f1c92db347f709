from random import Random

import pytest

from tests.support.tables import Seated
from workers.bots.tables.turns import command


@pytest.mark.parametrize(("seats", "placing"), [(2, "by-hand"), (5, "random")])
def test_computers_fight_to_the_end_instead_of_waiting_for_the_last_round(seats, placing):
    game = Seated("world-conquest", seats, {"placing": placing})

    while not game.outcome:
        game.play(command(game.shown_to_a_bot(game.turn[0]), Random(0))["move"])

    assert game.outcome.reason == "conquest"
