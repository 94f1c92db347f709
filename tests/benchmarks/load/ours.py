"""A whole Scoresheet server under the load: tokens, rules, signing, fsync and read models."""

import asyncio
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

import httpx
import psutil
import uvloop

from scoresheet.settings import Settings
from tests.benchmarks.load.bot_matches import bots_playing
from tests.benchmarks.load.play import POINTS, Seat, Table, several_at_once, timed, warm_up
from tests.benchmarks.load.wire import BareHttp, BareSocket, connected
from tests.support.backends import fresh_database, nats_server, postgres_server
from tests.support.sites import Process

MOVES = [f"{'abcdefghijklmno'[column]}{row + 1}" for column, row in POINTS]
SEATED_VERSION = 4
IDLE_SOCKETS_A_MEMBER = 10

_COMMANDS = [
    b'"id":"m%d","type":"move","move":"%b","expect":%d}' % (n, move.encode(), SEATED_VERSION + n)
    for n, move in enumerate(MOVES)
]


class OurSeat(Seat):
    path = "/v1/ws"

    def __init__(self, table, number, match, token, view):
        super().__init__(table, number)
        self.match, self.token, self.view, self.http = match.encode(), token.encode(), view, None

    def opened(self):
        self.send(b'{"op":"hello","token":"%b"}' % self.token)
        watch = (self.match, SEATED_VERSION, b"true" if self.view else b"false")
        self.send(b'{"op":"watch","match":"%b","after":%d,"view":%b}' % watch)

    def move(self, ply):
        if self.http:
            self.http.post(b"{" + _COMMANDS[ply])
        else:
            self.send(b'{"op":"command","match":"%b",%b' % (self.match, _COMMANDS[ply]))

    def take(self, text):
        if text.startswith(b'{"op":"events"'):
            self.heard()
        elif text.startswith(b'{"op":"watching"'):
            self.ready.set_result(None)
        elif not text.startswith((b'{"op":"ack"', b'{"op":"welcome"')):
            self.table.fail(text)


class IdleSocket(BareSocket):
    path = "/v1/ws"

    def __init__(self, token):
        super().__init__()
        self.token = token.encode()

    def opened(self):
        self.send(b'{"op":"hello","token":"%b"}' % self.token)

    def take(self, text):
        assert text.startswith(b'{"op":"welcome"'), text
        self.ready.set_result(None)


async def _sign_up(http):
    return (await http.post("/v1/players", json={})).json()["token"]


async def _seat_table(http, url, load):
    table, tokens = Table(), [await _sign_up(http), await _sign_up(http)]
    host, guest = ({"Authorization": f"Bearer {token}"} for token in tokens)
    match = (await http.post("/v1/matches", json={"game": "gomoku"}, headers=host)).json()["id"]
    commands = f"/v1/matches/{match}/commands"
    await http.post(commands, json={"type": "join"}, headers=guest)
    for number, token in enumerate(tokens):
        seat = await connected(OurSeat(table, number, match, token, load.view), url)
        if load.rest:
            seat.http = await connected(BareHttp(commands, token, table.fail), url)
        await seat.ready
        table.seats.append(seat)
    return table


async def _open_idle_sockets(http, server, count):
    """The sockets, and the KiB that each has added to the server's resident memory."""
    members = -(-count // IDLE_SOCKETS_A_MEMBER)
    tokens = cycle(await several_at_once(partial(_sign_up, http), members))

    async def open_one():
        socket = await connected(IdleSocket(next(tokens)), server.url)
        await socket.ready
        return socket

    before = resident_mib(server)
    sockets = await several_at_once(open_one, count)
    return sockets, (resident_mib(server) - before) * 1024 / count


async def _readiness(http):
    answer = await http.get("/readyz")
    assert answer.is_success, answer.text
    return answer.json()


async def _projected(http):
    """Seconds until every read model has all that has been played."""
    began = time.perf_counter()
    head = (ready := await _readiness(http))["position"]
    while min(ready["projections"].values()) < head:
        await asyncio.sleep(0.05)
        ready = await _readiness(http)
    return time.perf_counter() - began


async def _measure(server, load):
    figures, sockets = {}, []
    client = httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60)
    async with client as http, asyncio.timeout(600):
        tables = await several_at_once(partial(_seat_table, http, server.url, load), load.matches)
        await warm_up(tables, load)
        if load.idle_sockets:
            sockets, figures["KiB a socket"] = await _open_idle_sockets(
                http, server, load.idle_sockets
            )
        await _projected(http)
        async with bots_playing(http, load.bot_matches, figures):
            cpu_before = _cpu_s(server)
            moves_before = sum(table.ply for table in tables)
            figures |= await timed(tables, load)
        moves = sum(table.ply for table in tables) - moves_before
        figures["s until projected"] = await _projected(http)
        figures["CPU µs a move"] = (_cpu_s(server) - cpu_before) * 1e6 / moves
    assert not any(socket.transport.is_closing() for socket in sockets)
    for socket in (*sockets, *(seat for table in tables for seat in table.seats)):
        socket.transport.abort()
    return figures


def _family(server):
    process = psutil.Process(server.popen.pid)
    return [process, *process.children(recursive=True)]


def _cpu_s(server):
    return sum(sum(process.cpu_times()[:2]) for process in _family(server))


def resident_mib(server):
    return sum(process.memory_info().rss for process in _family(server)) / 2**20


def play_on(settings, load):
    with Process(settings, "--no-rate-limits", forked=False) as server:
        return uvloop.run(_measure(server, load))


def play(store, load):
    with own_installation(store) as settings:
        return play_on(settings, load)


@contextmanager
def own_installation(store):
    with ExitStack() as stack:
        servers = {}
        if store == "postgres":
            postgres = stack.enter_context(postgres_server())
            servers["database"] = stack.enter_context(fresh_database(postgres))
            servers["nats"] = stack.enter_context(nats_server())
        yield Settings(
            data=Path(stack.enter_context(tempfile.TemporaryDirectory())) / "data", **servers
        )
