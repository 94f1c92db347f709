"""Every speed target, beside boardgame.io, with the runs interleaved.

    python -m tests.benchmarks.speed [--runs 3] [--store sqlite] [--only peer latency]

It needs Node.js and npm for the peer, takes about 35 minutes whole, and stops by itself.
"""

import argparse
import compileall
import operator
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import httpx

from tests.benchmarks.load import boardgame_io, ours
from tests.benchmarks.load.aged import aged_installation
from tests.benchmarks.load.play import Load
from tests.benchmarks.sockets import in_words, medians
from tests.support.corpus import ROOT
from tests.support.sites import Process

PARTS = ("peer", "latency", "views", "rest", "idle", "matches", "history", "bots")
IDLE_SOCKETS = 10_000
BOT_MATCHES = 20
MOST_LAG_S = 2
HISTORIES = (100_000, 1_000_000)


def start_up(settings):
    began = time.perf_counter()
    with Process(settings, forked=False) as server:
        httpx.get(f"{server.url}/readyz", trust_env=False).raise_for_status()
        seconds = time.perf_counter() - began
        time.sleep(2)  # The workers start, and would load whatever they hold.
        return {"s to start": seconds, "MiB": ours.resident_mib(server)}


def trials(store, parts, load, saturation, aged):
    """Each trial's name, and how to run it. `saturation` is known once the first has run."""
    play = partial(ours.play, store)
    yield store, lambda: play(load)
    if "views" in parts:
        yield f"{store}, views", lambda: play(replace(load, view=True))
    if "rest" in parts:
        yield f"{store}, REST", lambda: play(replace(load, rest=True))
    if "matches" in parts:
        yield f"{store}, 10x matches", lambda: play(replace(load, matches=10 * load.matches))
    if "latency" in parts:
        yield f"{store}, half load", lambda: play(replace(load, rate=saturation() / 2))
    if "bots" in parts:
        with_bots = replace(load, bot_matches=BOT_MATCHES)
        yield f"{store}, bots", lambda: play(replace(with_bots, rate=saturation() / 2))
    if "idle" in parts:
        crowded = replace(load, idle_sockets=IDLE_SOCKETS)
        yield f"{store}, idle", lambda: play(replace(crowded, rate=saturation() / 2))
    for events, settings in aged.items():
        yield f"{store}, start at {events:,}", partial(start_up, settings)
    if aged:
        yield f"{store}, long history", partial(ours.play_on, aged[HISTORIES[-1]], load)


def targets(store):
    """What is measured, as a trial's figure or its ratio to another's, and what it must be."""
    rate, young, old = "moves/s", *(f"{events:,}" for events in HISTORIES)
    yield store, rate, "peer, memory", operator.ge, 1
    yield store, "s until projected", None, operator.lt, MOST_LAG_S
    yield f"{store}, half load", rate, store, operator.ge, 0.48
    if store == "postgres":
        yield store, rate, "peer, postgres", operator.ge, 7
    for trial in ("half load", "idle"):
        yield f"{store}, {trial}", "p50 ms", None, operator.lt, 5
        yield f"{store}, {trial}", "p99 ms", None, operator.lt, 30
    yield f"{store}, bots", "p99 ms", f"{store}, half load", operator.le, 2
    yield f"{store}, idle", "KiB a socket", None, operator.lt, 50
    yield f"{store}, views", rate, store, operator.ge, 1 / 2
    yield f"{store}, REST", rate, store, operator.ge, 1 / 3
    yield f"{store}, 10x matches", rate, store, operator.ge, 0.8
    # Against a new log, which holds less than a tenth of that even when its run is over.
    yield f"{store}, long history", rate, store, operator.ge, 0.8
    yield f"{store}, start at {old}", "s to start", None, operator.lt, 3
    yield f"{store}, start at {old}", "MiB", f"{store}, start at {young}", operator.lt, 1.1


def judge(figures, store):
    for trial, figure, against, holds, target in targets(store):
        if trial in figures and (against is None or against in figures):
            value = figures[trial][figure] / (figures[against][figure] if against else 1)
            verdict = "meets" if holds(value, target) else "MISSES"
            of = f" of {against}" if against else ""
            print(f"{verdict:7}{target:<6.2f} {trial}: {value:.2f} {figure}{of}")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", nargs="+", choices=["sqlite", "postgres"])
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=Load.seconds)
    parser.add_argument("--matches", type=int, default=Load.matches)
    options = parser.parse_args(arguments)
    # As an install does. Where bytecode may not be written, every start would compile the source.
    for package in ROOT.glob("*/__init__.py"):
        compileall.compile_dir(package.parent, quiet=2)
    stores = options.store or ["sqlite", "postgres"]
    load, runs, plan = Load(options.matches, seconds=options.seconds), defaultdict(list), {}
    if "peer" in options.only:
        for store in ("memory", "postgres") if "postgres" in stores else ("memory",):
            plan[f"peer, {store}"] = partial(boardgame_io.play, store, load)
    with ExitStack() as stack:
        for store in stores:
            sizes = HISTORIES if "history" in options.only else ()
            aged = {size: stack.enter_context(aged_installation(store, size)) for size in sizes}
            saturation = partial(lambda store: medians(runs[store])["moves/s"], store)
            plan.update(trials(store, options.only, load, saturation, aged))
        for number in range(1, options.runs + 1):
            for name, trial in plan.items():
                runs[name].append(trial())
                print(f"run {number}, {name}: {in_words(runs[name][-1])}", flush=True)
    figures = {name: medians(its_runs) for name, its_runs in runs.items()}
    print("\nMedians", *(f"{name}: {in_words(its)}" for name, its in figures.items()), sep="\n")
    for store in stores:
        judge(figures, store)
    return figures


if __name__ == "__main__":
    main()
