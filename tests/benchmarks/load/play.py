"""The load: gomoku on two sockets a match, timed from sending to the opponent's receipt."""

import asyncio
import statistics
import time
from collections import deque
from dataclasses import dataclass

from tests.benchmarks.load.wire import BareSocket

WARM_UP_MOVES = 4000
SEATED_AT_ONCE = 20


def quiet_game():
    """A whole board in which nobody has more than two in a row, so that it lasts."""
    colours = [[], []]
    for row in range(15):
        for column in range(15):
            colours[(column + 2 * row) // 2 % 2].append((column, row))
    return [point for pair in zip(*colours, strict=False) for point in pair]


POINTS = quiet_game()


@dataclass(frozen=True)
class Load:
    matches: int = 200
    moves: int = len(POINTS)
    """In each match, at most."""
    seconds: float = 8
    rate: float | None = None
    """Moves a second to offer. With none, every match moves as soon as it can."""
    view: bool = False
    rest: bool = False
    idle_sockets: int = 0
    bot_matches: int = 0


class Seat(BareSocket):
    """A server's own subclass sends its `move`, and says each time that it has `heard` of one."""

    def __init__(self, table, number):
        super().__init__()
        self.table, self.number, self._heard = table, number, 0

    def move(self, ply):
        raise NotImplementedError

    def heard(self):
        self._heard += 1
        if self._heard % 2 == self.number:
            self.table.received()


class Table:
    def __init__(self):
        self.seats, self.ply, self.stretch = [], 0, None

    def move(self):
        self._sent_at = time.perf_counter()
        self.seats[self.ply % 2].move(self.ply)

    def received(self):
        self.ply += 1
        self.stretch.received(self, time.perf_counter() - self._sent_at)

    def fail(self, answer):
        if not self.stretch.done.done():
            self.stretch.done.set_exception(RuntimeError(answer))


class Stretch:
    """Play until every table has reached a ply, or the time is up and every move has arrived."""

    def __init__(self, tables, until_ply, seconds, rate=None):
        self.latencies, self.done = [], asyncio.Future()
        self._until_ply, self._seconds, self._rate = until_ply, seconds, rate
        self._waiting, self._playing = deque(tables), len(tables)
        for table in tables:
            table.stretch = self

    async def play(self):
        began = time.perf_counter()
        self._ends_at, sent = began + self._seconds, 0
        while self._rate and not self.done.done() and time.perf_counter() < self._ends_at:
            # Moves leave on schedule, whatever the answers do.
            while self._waiting and sent <= (time.perf_counter() - began) * self._rate:
                self._waiting.popleft().move()
                sent += 1
            await asyncio.sleep(0.001)
        while self._waiting:
            self._go_on(self._waiting.popleft())
        async with asyncio.timeout(self._seconds + 60):
            await self.done
        return time.perf_counter() - began

    def received(self, table, latency):
        self.latencies.append(latency)
        if self._rate and table.ply < self._until_ply and time.perf_counter() < self._ends_at:
            self._waiting.append(table)
        else:
            self._go_on(table)

    def _go_on(self, table):
        if table.ply < self._until_ply and time.perf_counter() < self._ends_at:
            table.move()
            return
        self._playing -= 1
        if not self._playing:
            self.done.set_result(None)


async def several_at_once(make, count):
    made = []
    while len(made) < count:
        made += await asyncio.gather(
            *(make() for _ in range(min(SEATED_AT_ONCE, count - len(made))))
        )
    return made


async def warm_up(tables, load):
    """Caches fill, and a compiler that works as it goes has its chance."""
    await Stretch(tables, min(load.moves // 2, -(-WARM_UP_MOVES // len(tables))), 5).play()


async def timed(tables, load):
    stretch = Stretch(tables, load.moves, load.seconds, load.rate)
    elapsed = await stretch.play()
    percentiles = statistics.quantiles(stretch.latencies, n=100, method="inclusive")
    return {
        "moves/s": len(stretch.latencies) / elapsed,
        "p50 ms": 1000 * percentiles[49],
        "p99 ms": 1000 * percentiles[98],
    }
