"""How long a run takes to start, for every puzzle in the catalogue in every size and level.

    python -m tests.benchmarks.puzzle_starts [--starts 20] [SLUG ...]

It times `POST /v1/matches` on a real server, one request at a time. Beside the time on the clock
it gives the processor time of the server and its puzzle makers, for when the machine is busy.
"""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import suppress
from itertools import cycle, islice, product
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import psutil

from domain.catalogue import standard_catalogue
from domain.refusals import Refused
from domain.runs.rules import RunRules
from scoresheet.settings import Settings
from tests.support.sites import Process

TARGET_MS = 1000
HEADINGS = ("size", "side", "layout", "length", "level")
"""Each value of these gets a line. Other settings that make another puzzle are taken in turn."""
OF_THE_RUN = ("daily", "countdown", "hints", "checks")


def choices(name, schema):
    if "anyOf" in schema:
        return [value for option in schema["anyOf"] for value in choices(name, option)]
    if schema.get("type") == "boolean":
        return [False, True]
    if name in HEADINGS and "maximum" in schema:
        return list(range(schema["minimum"], schema["maximum"] + 1))
    return schema.get("enum", [])


def lines_of(rules):
    """By heading, the settings of each variety that comes under it."""
    properties = rules.settings_form.model_json_schema()["properties"]
    offered = {name: choices(name, schema) for name, schema in properties.items()}
    offered = {
        name: values for name, values in offered.items() if values and name not in OF_THE_RUN
    }
    lines = defaultdict(dict)
    for values in product(*offered.values()):
        with suppress(Refused):
            settings = rules.settle(dict(zip(offered, values, strict=True)))[0]
            body = settings.model_dump(mode="json")
            heading = " ".join(str(body[name]) for name in HEADINGS if body.get(name))
            lines[heading].setdefault(rules.puzzle.variety(settings), body)
    return {heading: list(varieties.values()) for heading, varieties in lines.items()}


def processor_ms(server):
    return 1000 * sum(sum(p.cpu_times()[:2]) for p in (server, *server.children()))


def start(http, server, slug, settings):
    """Its milliseconds on the clock, and of processor time."""
    # A member who asked for one fixed level again would only be given their kept run.
    guest = {"Authorization": f"Bearer {http.post('/v1/players', json={}).json()['token']}"}
    used, began = processor_ms(server), perf_counter()
    answer = http.post("/v1/matches", json={"game": slug, "settings": settings}, headers=guest)
    took = 1000 * (perf_counter() - began), processor_ms(server) - used
    assert answer.status_code == 201, answer.text
    return took


def percentile(times, share):
    return sorted(times)[ceil(share * len(times)) - 1]


def spread(times):
    return ", ".join(f"{percentile(times, share):.0f}" for share in (0.5, 0.95, 1))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", help="every puzzle, if none is named")
    parser.add_argument("--starts", type=int, default=20, help="for each line")
    options, missed = parser.parse_args(), []
    puzzles = [rules for rules in standard_catalogue() if isinstance(rules, RunRules)]
    with (
        TemporaryDirectory() as folder,
        Process(Settings(data=Path(folder, "data"), no_rate_limits=True)) as process,
        httpx.Client(base_url=process.url, timeout=120, trust_env=False) as http,
    ):
        server = psutil.Process(process.popen.pid)
        clock, processor = start(http, server, "sudoku", {"level": "easy"})
        print(f"The first, which starts a process: {clock:.0f} ms, {processor:.0f} of processor")
        print("p50, p95 and the worst, in ms")
        for rules in (each for each in puzzles if each.slug in (options.slugs or [each.slug])):
            for heading, varieties in lines_of(rules).items():
                Random(heading).shuffle(varieties)
                asked = islice(cycle(varieties), options.starts)
                times = [start(http, server, rules.slug, settings) for settings in asked]
                clock, processor = zip(*times, strict=True)
                name = f"{rules.slug} {heading}".strip()
                print(f"{name}: clock {spread(clock)}; processor {spread(processor)}", flush=True)
                if percentile(clock, 0.95) > TARGET_MS:
                    missed.append(name)
    print(f"Over {TARGET_MS} ms on the clock at p95: {', '.join(missed) or 'none'}")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
