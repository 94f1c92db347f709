"""How fast the read models rebuild and answer, as the log grows.

    python -m tests.benchmarks.read_models [--store postgres] [--events 100000 1000000]

It fills an installation of its own, times `scoresheet rebuild`, and then asks a real server.
"""

import argparse
import asyncio
import os
import re
import statistics
import subprocess
import sys
import time
from itertools import islice

import httpx

from scoresheet.installation import open_installation
from tests.benchmarks.sockets import own_installation
from tests.support.corpus import ROOT
from tests.support.histories import history
from tests.support.sites import Process, clean_environment

QUERIES = (
    "/v1/matches",
    "/v1/matches?sort=moves&cursor={next}",
    "/v1/matches?game=chess&status=finished&sort=ended",
    "/v1/matches?player={player}",
    "/v1/matches?player={player}&outcome=won&against={other}",
    "/v1/matches?reason=checkmate",
    "/v1/matches?search=member+1",
    "/v1/seeks",
    "/v1/players/{player}/totals",
    "/v1/ladders/overall",
    "/v1/ladders/gomoku?cursor={next}",
    "/v1/champions",
    "/v1/players/{player}/ratings/overall",
    "/v1/boards/ip?limit=50",
    "/v1/boards/xp?limit=50",
    "/v1/stats/first-player",
    "/v1/stats/dice",
    "/v1/boards/ip?limit=50&period=2026-12&family=five-in-a-row",
)


async def fill(settings, size):
    async with open_installation(settings, serving=False) as installation:
        events = history(size, void_one_in=1000)
        while some := list(islice(events, 5000)):
            await installation.services.store.append(some)


def time_rebuild(settings):
    """The seconds that the command reports, and the most memory that it held, in MiB."""
    urls = ["--database", settings.database] if settings.database else []
    command = [sys.executable, "-m", "scoresheet", "rebuild", "--data", settings.data, *urls]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=ROOT, env=clean_environment()
    ) as run:
        report = run.stdout.read()
        usage = os.wait4(run.pid, 0)[2]
    return float(re.search(r"in ([\d.]+) s", report)[1]), usage.ru_maxrss / 1024


def time_queries(url, repeats):
    """The 95th percentile of each query, in milliseconds."""
    with httpx.Client(base_url=url, trust_env=False) as http:
        http.headers["Authorization"] = (
            f"Bearer {http.post('/v1/players', json={}).json()['token']}"
        )
        player, other = (
            i["player"]["id"] for i in http.get("/v1/ladders/overall?limit=2").json()["items"]
        )
        figures = {}
        for query in QUERIES:
            path = query.format(player=player, other=other, next="")
            if "{next}" in query:
                path += http.get(f"{path}&limit=2").json()["next"]
            times = []
            for _ in range(repeats):
                began = time.perf_counter()
                http.get(path).raise_for_status()
                times.append(1000 * (time.perf_counter() - began))
            figures[query] = statistics.quantiles(times, n=20)[-1]
    return figures


def measure(store, size, repeats):
    with own_installation(store) as settings:
        asyncio.run(fill(settings, size))
        seconds, mebibytes = time_rebuild(settings)
        with Process(settings, "--no-rate-limits") as server:
            queries = time_queries(server.url, repeats)
    rebuild = {"rebuild, events/s": size / max(seconds, 0.1), "rebuild, peak MiB": mebibytes}
    return rebuild | {f"p95 ms {query}": figure for query, figure in queries.items()}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--events", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--repeats", type=int, default=100, help="requests of each query")
    options = parser.parse_args(arguments)
    runs = [measure(options.store, size, options.repeats) for size in options.events]
    print(*(f"{size:>11,}" for size in options.events), "events")
    for name in runs[0]:
        print(*(f"{run[name]:>11,.1f}" for run in runs), name)
    return runs


if __name__ == "__main__":
    main()
