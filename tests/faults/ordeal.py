"""One seeded run: start a site, play on it, strike it again and again, and gather the evidence.

The seed fixes which faults come in which order. Where each lands in the play is up to the machine.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from random import Random

import httpx

from tests.faults import mishaps
from tests.faults.checks import Evidence
from tests.faults.disk import small_disk
from tests.faults.evidence import gather_evidence
from tests.faults.players import CLOCK, IdleTable, Player, Table
from tests.support.topology import as_composed, scratch_folder, single_process
from tests.support.waiting import PATIENCE_S

_TIMED = ("tic-tac-toe", "tic-tac-toe", "gomoku", "chess", "backgammon")
_AGAINST_A_BOT = {"game": "backgammon", "seats": ["me", {"bot": "backgammon-easy"}], "clock": None}


@dataclass
class Outcome:
    faults: Counter
    evidence: Evidence
    connections: int
    disk: str


async def ordeal(store, seed, logs, faults=None, tell=lambda _: None):
    """With no number of `faults`, it is the short run: each of the main kinds once."""
    async with AsyncExitStack() as stack:
        folder = await stack.enter_async_context(scratch_folder())
        disk = stack.enter_context(small_disk(folder / "disk", 256 + 2 * (faults or 0)))
        if store == "postgres":
            rounds = mishaps.IN_PRODUCTION + (mishaps.ALSO_IN_A_LONG_RUN if faults else ())
            changes = {"SIGN_UP": "open", "NO_RATE_LIMITS": 1}
            starting = as_composed(disk.folder, logs, workers=2, forked=True, **changes)
        else:
            rounds, starting = mishaps.IN_ONE_PROCESS, single_process(disk.folder, logs)
        site = await stack.enter_async_context(starting)
        http = await stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=20))
        await site.until_ready()
        *busy, idle = tables = await _lay_tables(http, site.url, seed)
        players = {player for table in tables for player in table.players}
        scene = mishaps.Scene(site, disk, busy, busy[-1], Random(seed), brief=not faults)
        struck = Counter()
        async with asyncio.TaskGroup() as tasks:
            sockets = [tasks.create_task(player.stay_connected()) for player in players]
            playing = [tasks.create_task(table.play()) for table in tables]
            await scene.moves_at(busy, "play to begin")
            for together in _schedule(rounds, Random(seed), faults):
                struck.update(names := [fault.__name__ for fault in together])
                tell(f"{struck.total()}: {' and '.join(names)}")
                await asyncio.gather(*(fault(scene) for fault in together))
                await site.until_ready()
                await scene.moves_at(busy, f"play to go on after {names}")
                # In a short run, one idle match has shown enough, and a last would be waited for.
                idle.closing = not faults
            for table in tables:
                table.closing = True
            await asyncio.wait_for(asyncio.gather(*playing), PATIENCE_S)
            for socket in sockets:
                socket.cancel()
        evidence = await gather_evidence(site, tables)
        return Outcome(struck, evidence, sum(p.connections for p in players), disk.kind)


def _schedule(rounds, chooser, faults):
    """All the rounds in a shuffled order, and again until there have been enough faults."""
    left = faults or sum(map(len, rounds))
    while True:
        for together in chooser.sample(rounds, len(rounds)):
            yield together
            if (left := left - len(together)) <= 0:
                return


async def _lay_tables(http, url, seed):
    """Players sit at two tables each, so that one socket carries several matches."""
    players = [await Player.signed_up(http, url, f"player {n}") for n in range(len(_TIMED))]
    seatings = [
        (Table, [players[n], players[n - 1]], {"game": game, "clock": CLOCK})
        for n, game in enumerate(_TIMED)
    ]
    seatings.append((Table, players[:1], _AGAINST_A_BOT))
    seatings.append((IdleTable, players[1:3], {"game": "chess", "clock": CLOCK}))
    return [
        kind(f"table{n}", seated, terms, Random(f"{seed}/{n}"))
        for n, (kind, seated, terms) in enumerate(seatings)
    ]
