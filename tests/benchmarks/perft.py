"""Count move sequences and compare them with the published figures.

    python -m tests.benchmarks.perft --depth 7 [--game checkers]

The draughts figures are from Rein Halbersma's dctl, with routes that share their start, end and
victims counted once. Reversi's are Aart Bik's, and Drop Four's the Regular Games compiler's.
"""

import sys
from argparse import ArgumentParser
from dataclasses import dataclass, field
from time import perf_counter

from tests.support.boards import board_of, perft


@dataclass(frozen=True)
class Series:
    game: str
    figures: str
    """From depth 1."""
    start: str | None = None
    settings: dict = field(default_factory=dict)

    @property
    def published(self):
        return [int(figure) for figure in self.figures.split()]

    def count(self, depth):
        board = board_of(self.game, **self.settings)
        return perft(board, board.read_start(self.start) if self.start else board.start(), depth)

    def __str__(self):
        return f"{self.game} from {self.start or 'the start'}"


SERIES = (
    Series("checkers", "7 49 302 1469 7361 36768 179740 845931 3963680 18391564"),
    Series("russian-draughts", "7 49 302 1469 7482 37986 190146 929899 4570586 22444032"),
    Series("pool-checkers", "7 49 302 1469 7482 37986 190146 929896 4570534 22435955"),
    Series("brazilian-draughts", "7 49 302 1469 7473 37628 187302 907830 4431766 21560022"),
    Series(
        "international-draughts", "9 81 658 4265 27117 167140 1049442 6483961 41022423 258895763"
    ),
    Series(
        "international-draughts",
        "14 55 1168 5432 87195",
        "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24",
    ),
    Series(
        "international-draughts",
        "6 12 30 73 215 590 1944 6269 22369 88050",
        "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26",
    ),
    Series("international-draughts", "17 79 352 1399 7062 37589", "W:WK31-50:BK1-20"),
    Series("international-draughts", "9 81 795 7578 86351", "W:W6,7,8,9,10:B41,42,43,44,45"),
    Series(
        "canadian-checkers", "11 121 1222 10053 79049 584100 4369366 31839056 237209258 1761652936"
    ),
    Series("reversi", "4 12 56 244 1396 8200 55092 390216 3005288"),
    Series(
        "drop-four",
        "7 49 343 2401 16807 117649 823536 5673234 39394572 268031646",
        settings={"rows": 6},
    ),
)


def main(arguments=None, every_series=SERIES):
    parser = ArgumentParser(prog="python -m tests.benchmarks.perft", description="Check perft.")
    parser.add_argument("--depth", type=int, default=7, help="a shorter series stops at its end")
    games = list(dict.fromkeys(series.game for series in every_series))
    parser.add_argument("--game", action="append", choices=games, help="may be repeated")
    asked = parser.parse_args(arguments)
    if asked.depth < 1:
        parser.error("--depth must be 1 or more")
    mismatches = 0
    for series in every_series:
        if series.game not in (asked.game or games):
            continue
        print(series)
        for depth, published in enumerate(series.published[: asked.depth], 1):
            began = perf_counter()
            counted = series.count(depth)
            seconds = perf_counter() - began
            verdict = "ok" if counted == published else f"MISMATCH: {published:,} is published"
            print(f"  {depth:2} {counted:14,} {seconds:8.2f} s  {verdict}", flush=True)
            mismatches += counted != published
    print(f"Figures that differ: {mismatches}." if mismatches else "Every figure matches.")
    return 1 if mismatches else 0


if __name__ == "__main__":
    sys.exit(main())
