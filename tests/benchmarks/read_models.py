"""How fast the read models rebuild and answer, as the log grows.

    python -m tests.benchmarks.read_models [--store postgres] [--events 100000 1000000]

It fills an installation of its own for each size, times `scoresheet rebuild`, and then asks real
servers. Each line ends with the targets that it meets or misses, and any miss makes it exit with 1.
"""

import argparse
import asyncio
import re
import statistics
import sys
import time
from contextlib import ExitStack
from itertools import islice
from typing import NamedTuple

import httpx

from scoresheet.installation import open_installation
from tests.benchmarks.load.ours import own_installation
from tests.benchmarks.measuring import measured
from tests.support.histories import history
from tests.support.sites import Process, flags_of

STEADY_QUERIES = (
    "/v1/matches",
    "/v1/matches?sort=moves&cursor={next}",
    "/v1/matches?sort=ended:asc&cursor={next}",
    "/v1/matches?status=playing",
    "/v1/matches?game=chess&status=finished&sort=ended",
    "/v1/matches?game=tic-tac-toe&sort=moves",
    "/v1/matches?game=hex&sort=started",
    "/v1/matches?family=checkers",
    "/v1/matches?family=territory-and-races&sort=ended",
    "/v1/matches?player={player}",
    "/v1/matches?player={player}&outcome=won&against={other}",
    "/v1/seeks",
    "/v1/players/{player}/totals",
    "/v1/ladders/overall",
    "/v1/ladders/gomoku?cursor={next}",
    "/v1/champions",
    "/v1/players/{player}/ratings/overall",
    "/v1/boards/ip?limit=50",
    "/v1/boards/ip?limit=50&period=2026-12&family=five-in-a-row",
    "/v1/boards/xp?limit=50&cursor={next}",
    "/v1/boards/points?game=hidden-word&limit=50",
    "/v1/games/hidden-word/fastest",
    "/v1/players/{player}/daily/en",
    "/v1/stats/first-player",
    "/v1/stats/dice",
)
GROWING_QUERIES = (
    "/v1/matches?reason=checkmate",
    "/v1/matches?result=first",
    "/v1/matches?search=member+1",
)
"""Text search, and filters whose facets have to be counted match by match."""


class Line(NamedTuple):
    name: str
    figures: list[float]
    """One for each size of log, the smallest first."""
    targets: dict[str, bool]

    def __str__(self):
        verdicts = (f"{'meets' if met else 'MISSES'} {aim}" for aim, met in self.targets.items())
        figures = " ".join(f"{figure:>11,.1f}" for figure in self.figures)
        return f"{figures}  {self.name}: {', '.join(verdicts)}"


def judge_speed(rates):
    return Line("rebuild, events/s", rates, {"15,000 or more": min(rates) >= 15_000})


def judge_memory(mebibytes):
    flat = mebibytes[-1] <= 1.25 * mebibytes[0]
    return Line("rebuild, peak MiB", mebibytes, {"flat (within a quarter)": flat})


def judge_query(query, times_ms):
    if query in GROWING_QUERIES:
        targets = {"under 200 ms": max(times_ms) < 200}
    else:
        steady = times_ms[-1] <= 2 * times_ms[0]
        targets = {"under 20 ms": max(times_ms) < 20, "at most twice as slow": steady}
    return Line(f"p95 ms {query}", times_ms, targets)


async def fill(settings, size):
    async with open_installation(settings, serving=False) as installation:
        events = history(size, void_one_in=1000)
        while some := list(islice(events, 5000)):
            await installation.services.store.append(some)


def time_rebuild(settings):
    """The seconds that the command reports, and the most memory that it held, in MiB."""
    command = [sys.executable, "-m", "scoresheet", "rebuild", *flags_of(settings)]
    report, _, mebibytes = measured(command)
    return float(re.search(r"in ([\d.]+) s", report)[1]), mebibytes


class Reader:
    """A guest on one server, who asks about the two leaders of its ladder."""

    def __init__(self, http):
        self._http = http
        token = http.post("/v1/players", json={}).json()["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        leaders = http.get("/v1/ladders/overall?limit=2").json()["items"]
        self._player, self._other = (item["player"]["id"] for item in leaders)

    def path_of(self, query):
        path = query.format(player=self._player, other=self._other, next="")
        if "{next}" in query:
            path += self._http.get(f"{path}&limit=2").json()["next"]
        return path

    def time_ms(self, path):
        began = time.perf_counter()
        self._http.get(path).raise_for_status()
        return 1000 * (time.perf_counter() - began)


def time_query(readers, query, repeats):
    """Its 95th percentile on each server. They take turns, so that any noise falls on all alike."""
    paths = [(reader, reader.path_of(query)) for reader in readers]
    rounds = [[reader.time_ms(path) for reader, path in paths] for _ in range(repeats)]
    return [statistics.quantiles(times, n=20)[-1] for times in zip(*rounds, strict=True)]


def measure_rebuilds(installations):
    runs = {size: time_rebuild(settings) for size, settings in installations.items()}
    yield judge_speed([size / max(seconds, 0.1) for size, (seconds, _) in runs.items()])
    yield judge_memory([mebibytes for _, mebibytes in runs.values()])


def measure_queries(installations, repeats):
    with ExitStack() as stack:
        readers = []
        for settings in installations.values():
            server = stack.enter_context(Process(settings, "--no-rate-limits", forked=False))
            http = stack.enter_context(httpx.Client(base_url=server.url, trust_env=False))
            readers.append(Reader(http))
        for query in (*STEADY_QUERIES, *GROWING_QUERIES):
            yield judge_query(query, time_query(readers, query, repeats))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--events", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--repeats", type=int, default=100, help="requests of each query")
    options = parser.parse_args(arguments)
    with ExitStack() as stack:
        installations = {
            size: stack.enter_context(own_installation(options.store))
            for size in sorted(set(options.events))
        }
        for size, settings in installations.items():
            asyncio.run(fill(settings, size))
        lines = [*measure_rebuilds(installations), *measure_queries(installations, options.repeats)]
    print(*(f"{size:>11,}" for size in installations), " events")
    print(*lines, sep="\n")
    return lines


if __name__ == "__main__":
    sys.exit(not all(met for line in main() for met in line.targets.values()))
