"""The peer under the same load: boardgame.io, spoken to in its socket.io framing."""

import asyncio
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import httpx
import orjson
import uvloop

from tests.benchmarks.load.play import POINTS, Seat, Table, several_at_once, timed, warm_up
from tests.benchmarks.load.wire import connected
from tests.support.backends import fresh_database, postgres_server
from tests.support.corpus import ROOT
from tests.support.ports import free_port
from tests.support.waiting import wait_until

SOURCE = Path(__file__).with_name("peer")
INSTALLED = ROOT / "build" / "peer"


class PeerSeat(Seat):
    path = "/socket.io/?EIO=4&transport=websocket"

    def __init__(self, table, number, match, credentials):
        super().__init__(table, number)
        self.match, self.credentials, self.player = match, credentials, str(number)

    def emit(self, *message):
        self.send(b"42/gomoku," + orjson.dumps(message))

    def move(self, ply):
        column, row = POINTS[ply]
        payload = {"type": "place", "args": [row * 15 + column], "playerID": self.player}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self.credentials}}
        self.emit("update", action, ply, self.match, self.player)

    def take(self, text):
        if text.startswith(b'42/gomoku,["update"'):
            self.heard()
        elif text == b"2":
            self.send(b"3")
        elif text.startswith(b"0"):
            self.send(b"40/gomoku,")
        elif text.startswith(b"40"):
            self.emit("sync", self.match, self.player, self.credentials, 2)
        elif text.startswith(b'42/gomoku,["sync"'):
            self.ready.set_result(None)


async def _seat_table(http, url):
    table = Table()
    match = (await http.post("/games/gomoku/create", json={"numPlayers": 2})).json()["matchID"]
    for number in range(2):
        sitting = {"playerID": str(number), "playerName": f"player {number}"}
        joined = (await http.post(f"/games/gomoku/{match}/join", json=sitting)).json()
        seat = await connected(PeerSeat(table, number, match, joined["playerCredentials"]), url)
        await seat.ready
        table.seats.append(seat)
    return table


async def _measure(url, load):
    client = httpx.AsyncClient(base_url=url, trust_env=False, timeout=60)
    async with client as http, asyncio.timeout(600):
        tables = await several_at_once(partial(_seat_table, http, url), load.matches)
        await warm_up(tables, load)
        figures = await timed(tables, load)
    for seat in (seat for table in tables for seat in table.seats):
        seat.transport.abort()
    return figures


def install():
    shutil.copytree(SOURCE, INSTALLED, dirs_exist_ok=True)
    if not (INSTALLED / "node_modules").is_dir():
        quietly = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--silent")
        subprocess.run(["npm", "install", *quietly], cwd=INSTALLED, check=True)


@contextmanager
def _serving(*database):
    port = free_port()
    command = ["node", "server.cjs", str(port), *database]
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, cwd=INSTALLED, env=environment) as process:
        url = f"http://127.0.0.1:{port}"

        def answers():
            assert process.poll() is None, "the peer has stopped"
            try:
                return httpx.get(f"{url}/games", trust_env=False)
            except httpx.TransportError:
                return None

        try:
            wait_until(answers, "the peer to start")
            yield url
        finally:
            process.kill()


def play(store, load):
    """`store` is `memory` or `postgres`."""
    install()
    with ExitStack() as stack:
        database = []
        if store == "postgres":
            postgres = stack.enter_context(postgres_server())
            database.append(stack.enter_context(fresh_database(postgres)))
        return uvloop.run(_measure(stack.enter_context(_serving(*database)), load))
