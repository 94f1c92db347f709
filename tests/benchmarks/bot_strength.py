"""How strong the backgammon bots are, and how soon they answer. It takes about ten minutes.

python -m tests.benchmarks.bot_strength [strength] [speed]
"""

import asyncio
import os
import sys
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from tempfile import TemporaryDirectory
from time import perf_counter

from scoresheet.settings import Settings
from tests.support.absent import installed
from tests.support.bots import against, view_of
from tests.support.callers import Callers, owed
from tests.support.playing import Playing
from tests.support.sites import Process
from workers.bots.backgammon.sage import Sage
from workers.bots.backgammon.situation import Situation
from workers.bots.backgammon.turns import command_of
from workers.bots.lineup import THINKERS
from workers.bots.thinker import Thinker
from workers.bots.thinking import made

LENGTH = 3
PAIRINGS = (("easy", "random", 60), ("medium", "easy", 24), ("hard", "medium", 50))
JUDGED_MOVES = 250
TIMED_ANSWERS = 300
Z_95 = 1.96


def players(sage):
    def built_in(name):
        return made(THINKERS[f"backgammon-{name}"])

    return {
        "random": lambda view, chance: chance.choice(owed(view)),
        "easy": built_in("easy"),
        "medium": built_in("medium"),
        "hard, built-in": built_in("hard"),
        "hard, gnubg": made(Thinker("workers.bots.backgammon.engines:gnubg", installed("gnubg"))),
        "hard": lambda view, _: command_of(sage, view),
    }


def winner_of(seated, seed, moves_seen):
    """One match under the real rules and dice. Each view that asks for a move is kept."""
    game, chance = Playing("backgammon", {"length": LENGTH}, seed=seed, clock="none"), Random(seed)
    while game.match.status == "playing":
        seat = game.match.turn[0]
        view = view_of(game, seat)
        if view["legal"]["moves"]:
            moves_seen.append(view)
        game.send(seat, **seated[seat](view, chance))
    return game.match.outcome.winners[0]


def wilson(wins, matches):
    middle = (wins + Z_95**2 / 2) / (matches + Z_95**2)
    spread = Z_95 * sqrt(wins * (matches - wins) / matches + Z_95**2 / 4) / (matches + Z_95**2)
    return middle - spread, middle + spread


def strength():
    sage, moves_seen = Sage(), []
    thinks = players(sage)
    for stronger, weaker, matches in PAIRINGS:
        wins = 0
        for number in range(matches):
            # Each run of dice is played twice, with the seats changed, which evens out some luck.
            seed, seat = divmod(number, 2)
            seated = {seat: thinks[stronger], 1 - seat: thinks[weaker]}
            kept = [] if weaker == "random" else moves_seen
            wins += winner_of(seated, f"{stronger}/{seed}", kept) == seat
        low, high = wilson(wins, matches)
        print(f"{stronger} beat {weaker} in {wins} of {matches}: {low:.0%} to {high:.0%}")

    chance, losses = Random(1), {name: [] for name in thinks}
    for view in chance.sample(moves_seen, JUDGED_MOVES):
        # As a money game with a centred cube, so that every loss is in points.
        money = {"length": 0, "crawford": False, "cube": {"value": 1, "owner": None}}
        view = view | {"state": view["state"] | money}
        situation = Situation.of(view["state"], view["turn"][0])
        chosen = {name: think(view, chance)["move"] for name, think in thinks.items()}
        equities = sage.equities(situation, situation.dice, *set(chosen.values()))
        best = max(equities[move] for move in chosen.values())
        for name, move in chosen.items():
            losses[name].append(best - equities[move])
    for name, lost in losses.items():
        error = Z_95 * stdev(lost) / sqrt(len(lost))
        print(f"{name} loses {fmean(lost):.4f} ± {error:.4f} a move, over {len(lost)} moves")


async def answer_times(person, bot, chooser):
    """From the command that leaves a bot to act, to the bot's own command arriving by socket."""
    times = []
    socket = await person.socket()
    while len(times) < TIMED_ANSWERS:
        view = await against(person, bot, length=LENGTH)
        since = perf_counter()
        await socket.send("watch", match=view["id"], after=view["version"])
        while view["status"] == "playing":
            if bots_turn := view["turn"] == [1]:
                since = since or perf_counter()
            else:
                since, body = perf_counter(), chooser.choice(owed(view))
                command = {"id": f"v{view['version']}", "expect": view["version"], **body}
                await socket.send("command", match=view["id"], **command)
            view = (await socket.until("events"))["view"]
            if bots_turn:
                times.append(perf_counter() - since)
                since = None
    return times


async def timed(server):
    callers = Callers()
    try:
        person = await callers.sign_up(server)
        print(f"engine: {(await person.get('/healthz'))['bot_engine']}")
        for bot in (await person.get("/v1/games/backgammon"))["bots"]:
            times = [1000 * s for s in await answer_times(person, bot, Random(1))]
            cuts = quantiles(times, n=100, method="inclusive")
            print(
                f"{bot} answers in {cuts[49]:.0f} ms at p50, {cuts[98]:.0f} at p99 and "
                f"{max(times):.0f} at most, over {len(times)}; its first took {times[0]:.0f}"
            )
    finally:
        await callers.close()


def speed():
    with TemporaryDirectory() as folder, Process(Settings(data=Path(folder) / "data")) as server:
        asyncio.run(timed(server))
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    parts = {"strength": strength, "speed": speed}
    for part in sys.argv[1:] or parts:
        parts[part]()
