"""Moves per second, and the time from sending a move to the opponent's receipt of it.

    python -m tests.benchmarks.sockets [--store postgres] [--rate 1000] [--view]

It starts a whole server of its own on loopback, plays gomoku on two sockets per match, and stops.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import httpx
import orjson
import uvloop
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from scoresheet.settings import Settings
from tests.support.backends import fresh_database, nats_server, postgres_server
from tests.support.sites import Process


def quiet_game():
    """A whole board in which nobody has more than two in a row, so that it lasts."""
    colours = [[], []]
    for row in range(15):
        for column in range(15):
            colours[(column + 2 * row) // 2 % 2].append(f"{'abcdefghijklmno'[column]}{row + 1}")
    return [move for pair in zip(*colours, strict=False) for move in pair]


MOVES = quiet_game()


class Seat(asyncio.Protocol):
    """A bare socket, so that the generator takes as little as it can of the shared cores."""

    def __init__(self, url, token, view):
        self.protocol = ClientProtocol(parse_uri(url.replace("http", "ws", 1) + "/v1/ws"))
        self.token, self.view = token, view
        self.table = self.number = None
        self.watching = asyncio.Event()

    def connection_made(self, transport):
        self.transport = transport
        self.protocol.send_request(self.protocol.connect())
        self.flush()

    def send(self, **frame):
        self.protocol.send_text(orjson.dumps(frame))
        self.flush()

    def flush(self):
        self.transport.writelines(self.protocol.data_to_send())

    def data_received(self, data):
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self.send(op="hello", token=self.token)
                self.send(op="watch", match=self.table.match, after=4, view=self.view)
            elif event.opcode is Opcode.TEXT:
                self.take(orjson.loads(event.data))
            else:
                self.flush()

    def take(self, frame):
        if frame["op"] == "events" and frame["entries"][0]["event"]["seat"] != self.number:
            self.table.received()
        elif frame["op"] == "watching":
            self.watching.set()
        elif frame["op"] in ("problem", "stale"):
            self.table.run.done.set_exception(RuntimeError(frame))


class Table:
    def __init__(self, run, match, seats):
        self.run, self.match, self.seats, self.ply = run, match, seats, 0
        for number, seat in enumerate(seats):
            seat.table, seat.number = self, number

    def move(self):
        self.sent_at = time.perf_counter()
        command = {"type": "move", "move": MOVES[self.ply], "expect": 4 + self.ply}
        self.seats[self.ply % 2].send(op="command", match=self.match, id=f"m{self.ply}", **command)

    def received(self):
        self.ply += 1
        self.run.received(self, time.perf_counter() - self.sent_at)


class Run:
    def __init__(self, options):
        self.options = options
        self.latencies = []
        self.ready = deque()
        self.done = asyncio.Future()

    def received(self, table, latency):
        self.latencies.append(latency)
        if len(self.latencies) == self.options.matches * self.options.moves:
            self.done.set_result(None)
        elif table.ply < self.options.moves:
            self.ready.append(table) if self.options.rate else table.move()

    async def pace(self):
        """Send at a steady rate, whatever the answers do."""
        began, sent = time.perf_counter(), count()
        while not self.done.done():
            await asyncio.sleep(
                max(0, began + next(sent) / self.options.rate - time.perf_counter())
            )
            if self.ready:
                self.ready.popleft().move()


async def seat_table(run, http, url):
    tokens = [(await http.post("/v1/players", json={})).json()["token"] for _ in range(2)]
    host, guest = ({"Authorization": f"Bearer {token}"} for token in tokens)
    match = (await http.post("/v1/matches", json={"game": "gomoku"}, headers=host)).json()["id"]
    await http.post(f"/v1/matches/{match}/commands", json={"type": "join"}, headers=guest)
    table = Table(run, match, [Seat(url, token, run.options.view) for token in tokens])
    for seat in table.seats:
        port = int(url.rpartition(":")[2])
        await asyncio.get_running_loop().create_connection(
            lambda seat=seat: seat, "127.0.0.1", port
        )
        await seat.watching.wait()
    return table


async def measure(url, options):
    run = Run(options)
    async with httpx.AsyncClient(base_url=url, trust_env=False) as http, asyncio.timeout(600):
        tables = [await seat_table(run, http, url) for _ in range(options.matches)]
        began = time.perf_counter()
        if options.rate:
            run.ready += tables
            await run.pace()
        else:
            for table in tables:
                table.move()
        await run.done
        elapsed = time.perf_counter() - began
        ready = (await http.get("/readyz")).json()
    percentiles = statistics.quantiles(run.latencies, n=100)
    return {
        "moves/s": len(run.latencies) / elapsed,
        "p50 ms": 1000 * percentiles[49],
        "p99 ms": 1000 * percentiles[98],
        "events not yet projected": ready["position"] - min(ready["projections"].values()),
    }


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


def run_once(options):
    with (
        own_installation(options.store) as settings,
        Process(settings, "--no-rate-limits") as server,
    ):
        return uvloop.run(measure(server.url, options))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument(
        "--moves", type=int, default=100, choices=range(2, len(MOVES) + 1), metavar="N"
    )
    parser.add_argument("--rate", type=int, help="moves/s to offer; left out, as many as it takes")
    parser.add_argument("--view", action="store_true", help="send the match's view with each move")
    parser.add_argument("--runs", type=int, default=3, help="the medians of this many are printed")
    options = parser.parse_args(arguments)
    runs = [run_once(options) for _ in range(options.runs)]
    medians = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
    print(", ".join(f"{value:,.1f} {name}" for name, value in medians.items()))
    return medians


if __name__ == "__main__":
    main()
