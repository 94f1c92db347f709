"""What signing in and the rate limits add to a move, in microseconds of one thread's time.

python -m tests.benchmarks.door
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time
from uuid import uuid4

from commands.accounts.tokens import hashed
from gateway.door import Door
from gateway.rates.table import PLAY
from gateway.sockets.guard import Guarded
from scoresheet.installation import open_installation
from scoresheet.settings import Settings

MATCHES = [str(uuid4()) for _ in range(2000)]
RUNS = 7


async def best_of(step):
    times = []
    for _ in range(RUNS):
        began = thread_time()
        for match in MATCHES:
            await step(match)
        times.append(thread_time() - began)
    return round(min(times) / len(MATCHES) * 1e6, 1)


async def measure(data):
    async with open_installation(Settings(data=data)) as installation:
        services, accounts = installation.services, installation.services.accounts
        player, secret, _ = await services.players.sign_up(None, None)
        socket = Guarded(await accounts.tokens.use(hashed(secret)), print)
        headers = [(b"authorization", f"Bearer {secret}".encode())]

        async def route(*_):
            pass

        door = Door(route, services)

        def by_rest(match):
            path = f"/v1/matches/{match}/commands"
            scope = {"type": "http", "method": "POST", "path": path, "headers": headers}
            return door(scope, None, None)

        return {
            "the rate limit": await best_of(lambda m: accounts.limiter.count(PLAY, player.id, m)),
            "a socket's other checks": await best_of(lambda _: accounts.guard.player_at(socket)),
            "all of the door, by REST": await best_of(by_rest),
        }


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for what, microseconds in asyncio.run(measure(Path(folder))).items():
            print(f"{what}: {microseconds} µs")
