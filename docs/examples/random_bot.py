"""Plays one match of any game at random: python random_bot.py URL GAME"""

import asyncio
import random
import sys

from scoresheet.client import Client


async def main(url: str, game: str) -> None:
    async with Client(url) as client:
        match = await client.seek(game)
        print("playing", match.id, flush=True)
        async for turn in match.turns():
            await turn.play(random.choice(turn.choices))
        print(match.view["outcome"])


asyncio.run(main(*sys.argv[1:]))
