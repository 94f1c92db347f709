"""Fits the weights of the built-in backgammon evaluator to `bgsage`'s opinions, and stores them.

python -m tests.benchmarks.fit_evaluator
"""

import json
from pathlib import Path
from random import Random

import numpy as np

from domain.games.backgammon.board import CHECKERS, OFF, OPENING
from domain.games.backgammon.plays import plays
from workers.bots.backgammon import evaluator
from workers.bots.backgammon.features import layout, shape_of, struggle
from workers.bots.backgammon.sage import Sage, sage_board

GAMES = 700
PLAYS_A_ROLL = 6
SLIPS = 0.15
"""Games between perfect players would never show the messes that a weak one gets into."""
RANKING_WEIGHT = 12
"""Telling the plays of one roll apart matters this much more than the level of them all."""
SHRINKAGE = 0.3


def judged_rolls(chooser):
    """For each roll of many games: some of its plays, each with the chances that it leaves."""
    analyzer = Sage("1ply").analyzer
    for _ in range(GAMES):
        board = OPENING
        while board.opponent[OFF] < CHECKERS and evaluator.in_contact(board):
            dice = chooser.randint(1, 6), chooser.randint(1, 6)
            if legal := {tuple(sage_board(p.board)): p.board for p in plays(board, dice)}:
                found = analyzer.checker_play(sage_board(board), *dice, jacoby=False).moves
                ranked = [(legal[tuple(move.board)], move.probs) for move in found]
                best, rest = ranked[: PLAYS_A_ROLL // 2], ranked[PLAYS_A_ROLL // 2 :]
                sample = best + chooser.sample(rest, min(len(rest), PLAYS_A_ROLL // 2))
                yield [(after, probs) for after, probs in sample if evaluator.in_contact(after)]
                board = (chooser.choice(sample) if chooser.random() < SLIPS else best[0])[0]
            board = board.turned()


def terms_of(board):
    return {
        "played": layout(board.mover),
        "on_roll": layout(board.opponent),
        "struggle": struggle(shape_of(board.mover), shape_of(board.opponent)),
    }


def fitted(terms, rolls, scale, wanted):
    """Gauss-Newton for the weights that bring `scale * sigmoid(terms @ weights)` to `wanted`."""
    starts = np.flatnonzero(np.diff(rolls, prepend=-1))
    sizes = np.diff(starts, append=len(rolls))
    weights = np.zeros(terms.shape[1])
    for _ in range(9):
        share = 1 / (1 + np.exp(-terms @ weights.astype("f")))
        error = wanted - scale * share
        rows = np.column_stack([terms * (scale * share * (1 - share))[:, None], error])
        sums = np.add.reduceat(rows, starts) / np.sqrt(sizes, dtype="f")[:, None]
        # The squares about each roll's mean are the plain squares less those of the means.
        squares = (1 + RANKING_WEIGHT) * (rows.T @ rows) - RANKING_WEIGHT * (sums.T @ sums)
        curvature = squares[:-1, :-1] + SHRINKAGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, squares[:-1, -1] - SHRINKAGE * weights)
    return weights, float(np.abs(error).mean())


def main():
    terms, rolls, facts = [], [], []
    for number, roll in enumerate(judged_rolls(Random(1))):
        for board, probs in roll:
            terms.append(np.array([t for part in terms_of(board).values() for t in part], "f"))
            rolls.append(number)
            may_win, may_lose = not board.opponent[OFF], not board.mover[OFF]
            facts.append((probs.win, probs.gammon_win, probs.gammon_loss, may_win, may_lose))
    terms, rolls = np.array(terms), np.array(rolls)
    win, win_gammon, lose_gammon, may_win, may_lose = np.array(facts, "f").T
    aims = (
        (np.ones_like(win), win),
        (win * may_win, win_gammon),
        ((1 - win) * may_lose, lose_gammon),
    )
    lines = []
    for name, (scale, wanted) in zip(evaluator.ESTIMATES, aims, strict=True):
        weights, error = fitted(terms, rolls, scale, wanted)
        print(f"{name}: mean error {error:.3f} over {len(terms):,} positions")
        rounded = (round(float(weight), 4) for weight in weights)
        parts = {part: [next(rounded) for _ in row] for part, row in terms_of(OPENING).items()}
        lines.append(f' "{name}": {json.dumps(parts)}')
    stored = Path(evaluator.__file__).with_name("data") / "weights.json"
    stored.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
