"""Plays the grades against each other, family by family, and prints the table of the manual.

    nice python -m tests.benchmarks.board_bots [FAMILY...] [--again] [--games N] [--full-budget]

Budgets are in steps and every game has its seed, so any machine gets the same figures. Each result
is saved as it comes, and a run that is stopped goes on from there. It exits with 1 on a miss.
"""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tests.support.sparring import Sparring, at_random, bot

AGAINST_RANDOM = 0.95


class Family(NamedTuple):
    games: dict[str, dict]
    """With their settings. They take turns."""
    specialist: str | None = None
    random_moves: int = 2
    """Made by the gentlest grade before the contestants take over, so that no two games agree."""
    most_moves: int = 400
    """A game that is still going then counts as a draw."""
    rounds: int = 1
    """Multiplies the games, in a family in which luck decides many."""
    care: int = 1
    """Multiplies the budgets, in a family whose games are short enough to afford it."""
    seats: int | None = None


def _at(size, *games):
    return {game: {"size": size} for game in games}


def _usual(*games):
    return {game: {} for game in games}


FAMILIES = {
    "five": Family(
        _at(13, "gomoku", "renju", "caro", "omok", "tournament-gomoku") | _usual("hex-five"),
        "five-specialist",
    ),
    "connect6": Family(_at(13, "connect6"), "connect6-specialist", 3),
    "captures": Family(_at(13, "ninuki-renju", "sannuki-renju")),
    "strange": Family(
        _at(13, "toroidal-five", "obstacle-five") | _usual("scattered-rocks", "rockfall")
    ),
    "drops": Family(
        _usual(*(f"{kind}-drop" for kind in ("ring", "hole", "hot", "clear", "edge", "wormhole")))
        | {"drop-four": {"rows": 6}}
    ),
    "misere": Family(_at(9, "misere-five") | _usual("giveaway-drop")),
    "small": Family(
        _usual(
            *("trap-three", "square-four", "maker-and-breaker"),
            *("wild-tic-tac-toe", "notakto", "tic-tac-toe"),
        ),
        random_moves=0,
        most_moves=60,
        care=2,
    ),
    "twists": Family(_usual("twist-five", "twist-four")),
    "pieces": Family(_at(13, "domino-five", "block-five"), random_moves=0, rounds=3, care=4),
    "flips": Family(
        _usual("reversi", "anti-reversi", "classic-reversi")
        | _at(6, "mini-reversi")
        | _at(7, "honeycomb"),
        "reversi-specialist",
    ),
    "draughts": Family(
        _usual("checkers", "russian-draughts", "pool-checkers", "brazilian-draughts"),
        "draughts-specialist",
        most_moves=150,
    ),
    "go": Family(_at(9, "go"), "go-specialist"),
    "hex": Family(_usual("hex")),
    "races": Family(_at(8, "halma") | _usual("chinese-checkers"), "race-specialist"),
    "party": Family(_usual("block-five-party"), random_moves=0),
    "pair-go": Family(_at(9, "pair-go")),
    "group-races": Family(_usual("chinese-checkers-party"), random_moves=4, seats=4),
    "chess": Family(_usual("chess"), most_moves=160),
}


SLOW = ("draughts", "go", "races", "party", "pair-go", "group-races", "chess")
"""Their games are long, so the bots play each other half as often."""


class Pairing(NamedTuple):
    player: str
    rival: str
    games: int
    haste: int
    """Both sides' budgets are divided by this."""

    @property
    def title(self):
        return f"{self.player} v {self.rival}".replace("grade-", "")

    def is_met_by(self, score):
        return score >= AGAINST_RANDOM if self.rival == "random" else score > 0.5


PAIRINGS = (
    Pairing("grade-2", "grade-1", 48, 1),
    Pairing("grade-3", "grade-2", 48, 8),
    Pairing("grade-4", "grade-3", 48, 8),
    Pairing("grade-5", "grade-4", 48, 16),
    Pairing("grade-5", "random", 40, 32),
    Pairing("specialist", "grade-5", 48, 16),
)


def points(family, pairing, number):
    """In one game. Each start is played twice, with the sides exchanged."""
    start, side = divmod(number, 2)
    game = list(family.games)[start % len(family.games)]
    sparring = Sparring(game, family.games[game], start, family.seats)
    sparring.play_on([bot("grade-1", guard=0)] * sparring.seats, family.random_moves)
    player = bot(
        family.specialist if pairing.player == "specialist" else pairing.player, pairing.haste
    )
    rival = at_random if pairing.rival == "random" else bot(pairing.rival, pairing.haste)
    thinkers = [player if seat % 2 == side else rival for seat in range(sparring.seats)]
    outcome = sparring.play_on(thinkers, family.most_moves).outcome
    winners = [seat % 2 == side for seat in outcome.winners] if outcome else []
    return sum(winners) / len(winners) if winners else 0.5


def fitted(pairing, name, options):
    games = pairing.games
    if pairing.rival != "random":
        games = games * FAMILIES[name].rounds // (2 if name in SLOW else 1)
    haste = 1 if options.full_budget else max(1, pairing.haste // FAMILIES[name].care)
    return pairing._replace(games=options.games or games, haste=haste)


def measured(name, pairing, results, file):
    title = f"{name}: {pairing.title}, 1/{pairing.haste}"
    scores, began = results.setdefault(title, []), time.process_time()
    while len(scores) < pairing.games:
        scores.append(points(FAMILIES[name], pairing, len(scores)))
        file.write_text(json.dumps(results))
    score, took = sum(scores[: pairing.games]), time.process_time() - began
    print(f"{title}: {score:g} of {pairing.games}, in {took:.0f} s", file=sys.stderr)
    return score


def read_options(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("families", nargs="*", help=f"any of: {', '.join(FAMILIES)}")
    parser.add_argument("--only", nargs="+", help="the pairings whose titles hold any of these")
    parser.add_argument("--games", type=int, help="in each pairing, instead of its own number")
    parser.add_argument("--full-budget", action="store_true", help="as the bots really play")
    parser.add_argument("--again", action="store_true", help="forget these families' results")
    parser.add_argument("--results", type=Path, default=Path("build/board-bots.json"))
    options = parser.parse_args(arguments)
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"there is no family {min(unknown)}")
    return options


def main(arguments=None):
    options = read_options(arguments)
    names, file = options.families or list(FAMILIES), options.results
    file.parent.mkdir(parents=True, exist_ok=True)
    saved = json.loads(file.read_text()) if file.exists() else {}
    results = {k: v for k, v in saved.items() if not (options.again and k.split(":")[0] in names)}
    pairings = [each for each in PAIRINGS if any(w in each.title for w in options.only or [""])]
    rows = [["Family", *(each.title for each in pairings)], ["---"] * (len(pairings) + 1)]
    has_missed = False
    for name in names:
        rows.append([f"`{name}`"])
        for each in (fitted(pairing, name, options) for pairing in pairings):
            if each.player == "specialist" and not FAMILIES[name].specialist:
                rows[-1].append("")
                continue
            score = measured(name, each, results, file)
            cell = f"{score:g} of {each.games}" + f" (÷{each.haste})" * (each.haste > 1)
            is_met = each.is_met_by(score / each.games)
            has_missed |= not is_met
            rows[-1].append(cell if is_met else f"**{cell}**")
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
