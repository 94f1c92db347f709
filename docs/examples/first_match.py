"""Two clients play backgammon at random, and save what an auditor needs to check it."""

import asyncio
import json
import random
import sys
from pathlib import Path

from scoresheet.client import Client, Match


async def play(match: Match) -> None:
    async for turn in match.turns():
        await turn.play(random.choice(turn.choices))


async def main(url: str = "http://127.0.0.1:8000") -> tuple[str, object]:
    async with Client(url) as host, Client(url) as guest:
        hosts = await host.create("backgammon", settings={"length": 5})
        guests = await guest.join(hosts.id)
        await asyncio.gather(play(hosts), play(guests))
        print(f"{len(hosts.entries)} events: {hosts.view['outcome']}")
        return host.server_keys[0], await host.get(f"/v1/matches/{hosts.id}/record")


key, record = asyncio.run(main(*sys.argv[1:]))
Path("server.pub").write_text(key)
Path("record.json").write_text(json.dumps(record))
