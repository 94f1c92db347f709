"""The faults. Each does its harm, waits, and puts right only what an operator would."""

import asyncio
import json
import socket
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.faults.players import ALLOWANCE_MS, Table
from tests.support.topology import Topology
from tests.support.waiting import eventually

LONG_S = ALLOWANCE_MS / 1000 + 1
"""An outage of this length flags somebody at every table, unless it is credited."""

_LEADS = 'scoresheet_job_leader{name="%s"}'
_FAILED_COMMITS = "scoresheet_commit_failures_total"
_IN_A_TRANSACTION = """SELECT 1 FROM pg_stat_activity WHERE application_name = 'scoresheet'
    AND wait_event_type = 'Client' AND xact_start < now() - interval '20 ms'"""


@dataclass
class Scene:
    site: Topology
    disk: object
    tables: list[Table]
    bot_table: Table
    chooser: Random
    brief: bool
    """Only the full disk lasts long, to keep the run short."""

    def lasting_s(self):
        long = not self.brief and self.chooser.random() < 0.2
        return LONG_S if long else self.chooser.uniform(0, 0.5 if self.brief else 2)

    async def moves_at(self, tables, what):
        before = [table.steps for table in tables]

        async def moved():
            return all(t.steps > steps + 1 for t, steps in zip(tables, before, strict=True))

        await eventually(moved, what)

    async def leader(self):
        async def found():
            for worker in self.site.workers:
                if await worker.metric(_LEADS % "bots"):
                    return worker
            return None

        return await eventually(found, "a leader")


async def kill_a_gateway(scene):
    await _kill(scene, scene.chooser.choice(scene.site.gateways))


async def kill_every_gateway(scene):
    await _kill(scene, *scene.site.gateways)


async def kill_the_leader(scene):
    await _kill(scene, await scene.leader())


async def kill_every_worker(scene):
    await _kill(scene, *scene.site.workers)


async def kill_nats(scene):
    await _kill(scene, scene.site.nats)


async def kill_postgres(scene):
    await _kill(scene, scene.site.postgres)


async def stop_a_gateway(scene):
    gateway = scene.chooser.choice(scene.site.gateways)
    assert await gateway.stop() == 0, f"{gateway.name} did not stop cleanly"
    await gateway.start()


async def pause_a_gateway(scene):
    gateway, seconds = scene.chooser.choice(scene.site.gateways), scene.lasting_s()
    gateway.pause()
    await asyncio.sleep(seconds)
    gateway.resume()


async def pause_the_leader(scene):
    """If it can be caught there, inside a transaction. It stays paused until it is replaced."""
    leader = await scene.leader()
    for _ in range(20 if scene.brief else 100):
        leader.pause()
        await asyncio.sleep(0.03)
        if await scene.site.postgres.query(_IN_A_TRANSACTION):
            break
        leader.resume()
        await asyncio.sleep(0.007)
    leader.pause()
    gateway = scene.site.gateways[0]
    await scene.moves_at([scene.bot_table], "another worker to move for the bot")
    position = await gateway.metric("scoresheet_log_position")

    async def all_folded():
        reached = (await gateway.get("/readyz")).json().get("projections")
        return reached and min(reached.values()) >= position

    await eventually(all_folded, "another worker to take over every read model", 20)
    leader.resume()


async def fill_the_disk(scene):
    writer = scene.site.postgres or scene.site.gateways[0]

    async def full():
        return scene.disk.fill(writer.pids)

    async def failed_commits():
        return sum([await gateway.metric(_FAILED_COMMITS) for gateway in scene.site.gateways])

    failed_before = await failed_commits()
    try:
        await eventually(full, "the disk to be full")
        until = asyncio.get_running_loop().time() + LONG_S
        while asyncio.get_running_loop().time() < until:
            await full()  # Whatever has been freed meanwhile.
            await asyncio.sleep(0.1)
    finally:
        scene.disk.free(writer.pids)

    async def back():
        if not writer.running:  # With no room for its journal, PostgreSQL gives up.
            await writer.start()
        return await writer.answers()

    await eventually(back, writer.name)
    assert await failed_commits() > failed_before, "the full disk troubled no commit"


async def attach_a_deaf_client(scene):
    """It watches every table, and asks for answers that it never reads, until it is cut off."""
    gateway, cut_off = (
        scene.chooser.choice(scene.site.gateways),
        "scoresheet_socket_overflows_total",
    )
    before = await gateway.metric(cut_off)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", gateway.port))
    deaf = await connect(f"ws://127.0.0.1:{gateway.port}/v1/ws", sock=line, ping_interval=None)
    deaf.transport.pause_reading()
    watches = ({"op": "watch", "match": table.matches[-1]} for table in scene.tables)

    async def pestered_enough():
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(1):
                for _ in range(1000):
                    await deaf.send(json.dumps({"op": "?" * 40, "id": "x" * 2000}))
        return await gateway.metric(cut_off) > before

    try:
        for frame in (scene.tables[0].players[0].hello, *watches):
            await deaf.send(json.dumps(frame))
        await eventually(pestered_enough, "the client that never reads to be cut off")
    finally:
        deaf.transport.abort()


async def _kill(scene, *services):
    seconds = scene.lasting_s()
    for service in services:
        service.kill()
    await asyncio.sleep(seconds)
    await asyncio.gather(*(service.start() for service in services))


# Each round's faults strike together. A process cannot start without its store or its bus.
IN_PRODUCTION = (
    (kill_a_gateway, kill_the_leader),
    (kill_nats, attach_a_deaf_client),
    (kill_postgres,),
    (pause_the_leader,),
    (fill_the_disk,),
    (stop_a_gateway,),
)
ALSO_IN_A_LONG_RUN = (
    (kill_every_gateway,),
    (kill_every_worker, stop_a_gateway),
    (pause_a_gateway, kill_nats),
    (pause_a_gateway, kill_the_leader),
    (kill_postgres, kill_nats),
    (kill_a_gateway,),
)
IN_ONE_PROCESS = (
    (kill_a_gateway,),
    (stop_a_gateway,),
    (pause_a_gateway,),
    (fill_the_disk,),
    (attach_a_deaf_client,),
)
