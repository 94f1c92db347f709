"""Moves per second, and the time from sending a move to the opponent's receipt of it.

    python -m tests.benchmarks.sockets [--store postgres] [--rate 1000] [--view] [--rest]
                                       [--bot-matches 20]

It starts a whole server of its own on loopback, plays gomoku on two sockets per match, and stops.
"""

import argparse
import statistics

from tests.benchmarks.load import ours
from tests.benchmarks.load.ours import MOVES
from tests.benchmarks.load.play import Load


def medians(runs):
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def in_words(figures):
    return ", ".join(f"{value:,.1f} {name}" for name, value in figures.items())


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--matches", type=int, default=Load.matches)
    parser.add_argument(
        "--moves", type=int, default=Load.moves, choices=range(2, len(MOVES) + 1), metavar="N"
    )
    parser.add_argument("--seconds", type=float, default=Load.seconds, help="the longest to play")
    parser.add_argument("--rate", type=int, help="moves/s to offer; left out, as many as it takes")
    parser.add_argument("--view", action="store_true", help="send the match's view with each move")
    parser.add_argument("--rest", action="store_true", help="send the moves by REST")
    parser.add_argument("--idle-sockets", type=int, default=0, help="hold this many more open")
    parser.add_argument(
        "--bot-matches", type=int, default=0, metavar="N", help="keep this many going between bots"
    )
    parser.add_argument("--runs", type=int, default=3, help="the medians of this many are printed")
    options = vars(parser.parse_args(arguments))
    store, runs = options.pop("store"), options.pop("runs")
    figures = medians([ours.play(store, Load(**options)) for _ in range(runs)])
    print(in_words(figures))
    return figures


if __name__ == "__main__":
    main()
