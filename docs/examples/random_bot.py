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
            # A puzzle lists no moves, so there is nothing to pick from.
            await turn.play(random.choice(turn.choices or [{"type": "resign"}]))
        print(match.view["outcome"])


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
