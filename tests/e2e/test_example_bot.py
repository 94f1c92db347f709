"""The manual's bot, which knows no rules, at each kind of game for two or more."""

import asyncio
from random import Random

import pytest

from domain.catalogue import standard_catalogue
from tests.support.corpus import ROOT

SOURCE = (ROOT / "docs" / "examples" / "random_bot.py").read_text()


class SoonBored(Random):
    """Whole games are played without a server, so here a few turns of each will do."""

    turns = 2

    def choice(self, choices):
        self.turns -= 1
        return super().choice(choices) if self.turns >= 0 else {"type": "resign"}


def one_of_each_kind():
    """Variants that share their view and their size of table look alike to a client."""
    tables = {}
    for rules in standard_catalogue():
        if (seats := rules.usual_seats or min(rules.seat_counts)) > 1:
            tables.setdefault((rules.state_view, seats), (rules.slug, seats))
    return tables.values()


@pytest.mark.slow
async def test_the_example_bot_finds_a_table_and_plays_at_each_kind_of_game(plain_site):
    exec(SOURCE, bot := {"__name__": "random_bot"})

    for game, seats in one_of_each_kind():
        bot["random"] = chooser = SoonBored(1)
        players = (bot["main"](plain_site.url, game) for _ in range(seats))
        await asyncio.wait_for(asyncio.gather(*players), 60)
        assert chooser.turns < 0, game


async def test_it_resigns_a_puzzle_since_no_moves_are_listed(plain_site, capsys):
    exec(SOURCE, bot := {"__name__": "random_bot"})

    racers = (bot["main"](plain_site.url, "hidden-word") for _ in range(2))
    await asyncio.wait_for(asyncio.gather(*racers), 60)

    assert capsys.readouterr().out.count("'unsolved'") == 2
