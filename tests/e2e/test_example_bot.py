"""The manual's bot, which knows no rules, at every game for two or more."""

import asyncio
from random import Random

from domain.catalogue import standard_catalogue
from tests.support.corpus import ROOT

SOURCE = (ROOT / "docs" / "examples" / "random_bot.py").read_text()


class SoonBored(Random):
    """Whole games are played without a server, so here a few turns of each will do."""

    turns = 2

    def choice(self, choices):
        self.turns -= 1
        return super().choice(choices) if self.turns >= 0 else {"type": "resign"}


async def test_the_example_bot_finds_a_table_and_plays_at_every_game(plain_site):
    exec(SOURCE, bot := {"__name__": "random_bot"})

    for rules in (rules for rules in standard_catalogue() if min(rules.seat_counts) > 1):
        bot["random"] = chooser = SoonBored(1)
        seats = rules.usual_seats or min(rules.seat_counts)
        players = (bot["main"](plain_site.url, rules.slug) for _ in range(seats))
        await asyncio.wait_for(asyncio.gather(*players), 60)
        assert chooser.turns < 0, rules.slug
