"""What loading a word list, dealing a tile crossword and playing one cost, in processor time.

python -m tests.benchmarks.words [--deals 200]
"""

import tracemalloc
from argparse import ArgumentParser
from contextlib import suppress
from dataclasses import replace
from itertools import product
from statistics import median, quantiles
from time import process_time

from domain.games.tile_crossword.puzzle import TileCrossword
from domain.games.tile_crossword.settings import CrosswordSettings
from domain.refusals import Refused
from domain.runs.puzzle import Commission, Sight
from domain.words.cycles import words_at
from domain.words.lists import LENGTHS, shelf

PUZZLE = TileCrossword()


def ms(work, *arguments):
    began = process_time()
    work(*arguments)
    return (process_time() - began) * 1000


def spread(times):
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    return f"p50 {median(times):.1f}, p95 {p95:.1f}, worst {max(times):.1f} ms"


def loading():
    for name in LENGTHS:
        edition = shelf().newest(name)
        slowest = max(ms(edition.lines, part) for part in edition.manifest["parts"])
        tracemalloc.start()
        parts = edition.parts()
        held = tracemalloc.get_traced_memory()[0] / 2**20
        tracemalloc.stop()
        print(f"{name}: {len(parts)} parts, the slowest {slowest:.1f} ms, all held {held:.1f} MiB")
    first, again = (ms(words_at, b"", "en", 6, "four-words", range(14600, 14604)) for _ in range(2))
    print(f"four daily words in the tenth year: {first:.1f} ms, then {again:.3f} ms")


def crosswords(deals):
    sets = [("en", False), ("en", True), ("ja", False)]
    kinds = product(sets, ["short", "medium", "full"], [False, True])
    for (language, double), length, diagonals in kinds:
        settings = CrosswordSettings(
            language=language, double=double, length=length, diagonals=diagonals
        )
        times = [ms(PUZZLE.make, settings, Commission(str(n).encode())) for n in range(deals)]
        print(f"deal {PUZZLE.variety(settings)}: {spread(times)}", flush=True)
        if length == "full" and diagonals:
            board = PUZZLE.board(settings, PUZZLE.make(settings, Commission(b"")))
            laid = replace(board, grid=board.solution)
            views = [ms(PUZZLE.view, laid, Sight.PLAYER) for _ in range(20)]
            print(f"  view of the whole grid: {spread(views)}")
            for held in (11, 30):
                hands = (replace(board, hand=board.bag[n : n + held]) for n in range(60))
                print(f"  hint for {held} tiles: {spread([ms(hint, hand) for hand in hands])}")


def hint(board):
    with suppress(Refused):
        board.help()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="for each kind of bag")
    options = parser.parse_args()
    loading()
    crosswords(options.deals)
