"""How long a run takes to start, for every puzzle in the catalogue in every size and level.

    python -m tests.benchmarks.puzzle_starts [--starts 20] [--by processor] [PART ...]

It times `POST /v1/matches` on a real server, one request at a time. Beside the time on the clock
it gives the processor time of the server and its puzzle makers, for when the machine is busy.
A part is a puzzle, or the beginning of some of its lines, as in `pipes` or "pipes 12 hard".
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
from time import perf_counter, sleep

import httpx
import psutil

from domain.catalogue import standard_catalogue
from domain.refusals import Refused
from domain.runs.rules import RunRules
from scoresheet.settings import Settings
from tests.support.sites import Process

TARGET_MS = 1000
MEASURES = ("clock", "processor")
HEADINGS = ("size", "layout", "length", "level")
"""Each value of these gets a line. Other settings that make another puzzle are taken in turn."""
LABELS = {"drains": "drains", "draw": "draw {}", "deal": "{}", "number": "fixed"}
"""So do these, whose quick values would otherwise hide the slow ones."""
FIRST = ("pipes", {"size": 12, "drains": True})
"""A gateway's first run, which finds no maker, is of a slow kind."""
OF_THE_RUN = ("daily", "countdown", "hints", "checks")


def choices(name, schema):
    if name == "number":
        return [None, 1]  # The levels of a size are all read at once, so any one will do.
    if "anyOf" in schema:
        return [value for option in schema["anyOf"] for value in choices(name, option)]
    if schema.get("type") == "boolean":
        return [False, True]
    if name in HEADINGS and "maximum" in schema:
        return list(range(schema["minimum"], schema["maximum"] + 1))
    return schema.get("enum", [])


def heading_of(settings):
    named = ("size",) if settings.get("number") else HEADINGS
    words = [str(settings[name]) for name in named if settings.get(name)]
    words += (label.format(settings[name]) for name, label in LABELS.items() if settings.get(name))
    return " ".join(words)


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
            lines[heading_of(body)].setdefault(rules.puzzle.variety(settings), body)
    return {heading: list(varieties.values()) for heading, varieties in lines.items()}


def lines_in(parts):
    """By puzzle and heading, those that the parts name, or else all."""
    puzzles = (rules for rules in standard_catalogue() if isinstance(rules, RunRules))
    lines = {(rules.slug, h): some for rules in puzzles for h, some in lines_of(rules).items()}

    def is_in(line, part):
        return f"{' '.join(line)} ".startswith(f"{part} ")

    for part in parts:
        if not any(is_in(line, part) for line in lines):
            sys.exit(f"No line begins with {part!r}. Name a puzzle, as in pipes or 'pipes 12'.")
    return {line: v for line, v in lines.items() if not parts or any(is_in(line, p) for p in parts)}


def processor_ms(server):
    return 1000 * sum(sum(p.cpu_times()[:2]) for p in (server, *server.children()))


def start(http, server, slug, settings):
    """Its milliseconds, by each of the `MEASURES`."""
    # A member who asked for one fixed level again would only be given their kept run.
    guest = {"Authorization": f"Bearer {http.post('/v1/players', json={}).json()['token']}"}
    used, began = processor_ms(server), perf_counter()
    answer = http.post("/v1/matches", json={"game": slug, "settings": settings}, headers=guest)
    took = 1000 * (perf_counter() - began), processor_ms(server) - used
    assert answer.status_code == 201, answer.text
    return dict(zip(MEASURES, took, strict=True))


def percentile(times, share):
    return sorted(times)[ceil(share * len(times)) - 1]


def spread(times):
    return ", ".join(f"{percentile(times, share):.0f}" for share in (0.5, 0.95, 1))


def timed(http, server, line, varieties, starts):
    """By measure, the times of so many starts."""
    slug, heading = line
    Random(heading).shuffle(varieties)
    took = [start(http, server, slug, settings) for settings in islice(cycle(varieties), starts)]
    times = {measure: [one[measure] for one in took] for measure in MEASURES}
    spreads = "; ".join(f"{measure} {spread(times[measure])}" for measure in MEASURES)
    print(f"{slug} {heading}: {spreads}", flush=True)
    return times


def print_the_slowest(times):
    """As the table in docs/speed.md has them."""
    print("| Puzzle | Its slowest line | p50 | p95 |\n|---|---|---|---|")
    for slug in dict.fromkeys(slug for slug, _ in times):
        own = (line for line in times if line[0] == slug)
        line = max(own, key=lambda line: percentile(times[line], 0.95))
        p50, p95 = (percentile(times[line], share) for share in (0.5, 0.95))
        print(f"| `{slug}` | {line[1]} | {p50:.0f} | {p95:.0f} |")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="every line, if none is named")
    parser.add_argument("--starts", type=int, default=20, help="for each line")
    parser.add_argument("--by", choices=MEASURES, default="clock", help="what is judged")
    options, began = parser.parse_args(), perf_counter()
    lines = lines_in(options.parts)
    with (
        TemporaryDirectory() as folder,
        Process(Settings(data=Path(folder, "data"), no_rate_limits=True), forked=False) as process,
        httpx.Client(base_url=process.url, timeout=120, trust_env=False) as http,
    ):
        server = psutil.Process(process.popen.pid)
        first = start(http, server, *FIRST)["clock"]
        # Its processor time would include the maker's start, which it does not wait for.
        print(f"A gateway's first run: {first:.0f} ms on the clock")
        sleep(2)
        print("p50, p95 and the worst, in ms")
        times = {
            line: timed(http, server, line, varieties, options.starts)[options.by]
            for line, varieties in lines.items()
        }
    print_the_slowest(times)
    missed = [" ".join(line) for line in times if percentile(times[line], 0.95) > TARGET_MS]
    if options.by == "clock" and first > TARGET_MS:
        missed.append("the first run")
    print(f"{len(lines)} lines took {perf_counter() - began:.0f} s.")
    print(f"Over {TARGET_MS} ms at p95, by the {options.by}: {', '.join(missed) or 'none'}")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
