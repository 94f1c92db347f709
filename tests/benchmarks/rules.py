"""What it costs each game's rules to decide a move and to list the legal ones.

    python -m tests.benchmarks.rules [SLUG ...] [--commands 1500] [--runs 3]

Seeded random matches are played once to choose their commands, and then again against the CPU
clock. A figure is the median, over the first or last quarter of every match, of each command's
best run, for the seat and the type of command that cost the most.
"""

import argparse
import gc
from collections import defaultdict
from functools import cache, partial
from itertools import count
from random import Random
from statistics import median
from time import thread_time_ns

from domain.catalogue import standard_catalogue
from domain.referee import played_on
from domain.rules import Table
from domain.runs.rules import RunRules

DECIDING_TARGET_US = 200
RENJU_TARGET_US = 5000
CROWDS = (60, 100, 140)
"""Stones on the renju board."""


def position_caches():
    """A bounded cache holds positions. The others hold tables, which a server builds only once."""
    kind = type(cache(len))
    caches = (held for held in gc.get_objects() if type(held) is kind)
    return [held for held in caches if held.cache_info().maxsize is not None]


def best_us(calls, runs):
    """By call. Each run starts cold, so nothing is answered from an earlier sight of a position."""
    caches, timings = position_caches(), []
    for _ in range(runs):
        for held in caches:
            held.cache_clear()
        timings.append([_cpu_ns(call) for call in calls])
    reading_the_clock = median(_cpu_ns(int) for _ in range(100))
    return [max(0, min(each) - reading_the_clock) / 1000 for each in zip(*timings, strict=True)]


def _cpu_ns(call):
    began = thread_time_ns()
    call()
    return thread_time_ns() - began


def decided(rules, state, seat, command, table):
    return played_on(rules, state, rules.decide(state, seat, command, table), table)


def random_match(rules, number):
    """The state, the seat, the command and the table, for each command of a match."""
    chooser, seats = Random(f"{rules.slug}/{number}"), rules.seat_counts[-1]
    table = Table(
        "00000000-0000-4000-8000-000000000000", ("server",) * seats, chooser.randbytes(32)
    )
    settings, _ = rules.fit(rules.settle({})[0], one_device=False)
    state, turns = played_on(rules, rules.start(settings, seats), (), table), []
    while rules.outcome(state) is None:
        seat = min(rules.duties(state))
        legal = rules.legal(state, seat)
        if legal.moves:
            body = {"type": "move", "move": chooser.choice(legal.moves)}
        else:
            # Doubling at random would end a backgammon match within a few turns.
            body = next((d for d in legal.decisions if d["type"] != "double"), legal.decisions[0])
        turns.append((state, seat, standard_catalogue().read_command(body), table))
        state = decided(rules, *turns[-1])
    return turns


def costs(rules, commands, runs):
    """Microseconds to decide early and late, and then to list early and late."""
    turns, early, late = [], [], []
    for number in count():
        match = random_match(rules, number)
        places = range(len(turns), len(turns) + len(match))
        quarter = max(1, len(match) // 4)
        early += places[:quarter]
        late += places[-quarter:]
        turns += match
        if len(turns) >= commands:
            break
    deciding = best_us([partial(decided, rules, *turn) for turn in turns], runs)
    listing = best_us([partial(rules.legal, *turn[:2]) for turn in turns], runs)
    kinds = [(seat, command.type) for _, seat, command, _ in turns]
    return [_dearest(us, kinds, part) for us in (deciding, listing) for part in (early, late)]


def _dearest(us, kinds, part):
    """One median over all would hide renju's black behind its white, and moves behind rolls."""
    by_kind = defaultdict(list)
    for number in part:
        by_kind[kinds[number]].append(us[number])
    return max(map(median, by_kind.values()))


def crowded_renju(stones, chooser):
    """Black to move in a game that has huddled round the centre, with nobody making five."""
    board = standard_catalogue().game("renju").board()
    position = board.start()
    for _ in range(stones):
        moves = sorted(
            board.moves(position), key=lambda cell: board.grid.ring(cell) + 3 * chooser.random()
        )
        afters = (board.play(position, move) for move in moves)
        position = next(after for after in afters if not after.verdict)
    return partial(board.listed, position)


def games_with_opponents():
    """A puzzle needs making first, which is its real cost, and `puzzle_starts` times that."""
    return [rules for rules in standard_catalogue() if not isinstance(rules, RunRules)]


def _row(label, cells):
    print(f"{label:<24}" + "".join(f"{cell:>14}" for cell in cells))


def _span(values):
    low, high = round(min(values)), round(max(values))
    return str(low) if low == high else f"{low}-{high}"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="left out, all but the puzzles")
    parser.add_argument("--commands", type=int, default=1500, help="at least this many per game")
    parser.add_argument("--positions", type=int, default=20, help="for each size of renju crowd")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args(arguments)
    catalogue, figures, families = standard_catalogue(), {}, defaultdict(list)
    _row("µs of CPU time", ["decide early", "decide late", "list early", "list late"])
    for rules in map(catalogue.game, options.slugs) if options.slugs else games_with_opponents():
        figures[rules.slug] = cost = costs(rules, options.commands, options.runs)
        families[rules.family].append(cost)
        missed = ["over target"] * (max(cost[:2]) >= DECIDING_TARGET_US)
        _row(rules.slug, [*map(round, cost), *missed])
    print()
    for family, rows in families.items():
        _row(family, map(_span, zip(*rows, strict=True)))
    print()
    _row("Listing renju moves", ["median", "slowest"])
    for stones in CROWDS:
        crowds = [crowded_renju(stones, Random(n)) for n in range(options.positions)]
        listing = best_us(crowds, options.runs)
        figures[f"renju/{stones}"] = cost = [median(listing), max(listing)]
        _row(
            f"{stones} stones", [*map(round, cost), *["over target"] * (cost[1] >= RENJU_TARGET_US)]
        )
    return figures


if __name__ == "__main__":
    main()
