"""How long a file takes to import, and how long another player's moves wait meanwhile.

python -m tests.benchmarks.imports [KIB]
"""

import asyncio
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import chess
import httpx

from schemas.files import MAX_FILE_BYTES
from scoresheet.settings import Settings
from tests.support.callers import Callers
from tests.support.sites import Process

PAUSE_S = 0.05


def random_game(seed):
    """Forty moves each, with a clock time after every one, as chess sites export them."""
    board, chooser, words = chess.Board(), Random(seed), []
    while board.ply() < 80 and not board.is_game_over():
        number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
        move = board.san_and_push(chooser.choice(list(board.legal_moves)))
        words.append(f"{number} {move} {{ [%clk 0:03:00] }}")
    return f'[White "a"]\n[Black "b"]\n\n{" ".join(words)} *\n\n'


async def waits_ms(player, until):
    """Of one player's moves, each by REST, until something is done."""
    waits = []
    while not until():
        match = await player.create("go", seats=["me", "me"])
        while not until() and match["moves"] < 150:
            began = perf_counter()
            match = await player.move(match, match["legal"]["moves"][0])
            waits.append((perf_counter() - began) * 1000)
            await asyncio.sleep(PAUSE_S)
    cuts = quantiles(waits, n=100, method="inclusive")
    return f"median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, worst {max(waits):.0f} ms"


async def measure(server, size):
    games = [random_game(seed) for seed in range(20)]
    file = "".join(islice(cycle(games), size * len(games) // len("".join(games)) - 1))
    callers = Callers()
    importer, player = await callers.sign_up(server), await callers.sign_up(server)
    importer.checks_schemas = player.checks_schemas = False
    began = perf_counter()
    print("Moves before:", await waits_ms(player, lambda: perf_counter() > began + 5))
    began = perf_counter()
    options = {"content": file, "timeout": httpx.Timeout(None)}
    sent = asyncio.create_task(importer.request("POST", "/v1/imports?game=chess", 201, **options))
    print("Moves meanwhile:", await waits_ms(player, sent.done))
    seconds, items = perf_counter() - began, (await sent).json()["items"]
    moves = sum(item["moves"] for item in items)
    print(f"{len(file) // 1024} KiB, {len(items)} games, {moves} moves: {seconds:.0f} s")
    await callers.close()


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        Process(Settings(data=Path(folder), no_rate_limits=True), forked=False) as process,
    ):
        asyncio.run(measure(process, int(sys.argv[1]) * 1024 if sys.argv[1:] else MAX_FILE_BYTES))
