"""Mancala, by looking a few sowings ahead for the best difference between the stores."""

from domain.games.mancala.sowing import (
    LETTERS,
    RULE_SETS,
    SEEDS,
    Pits,
    RuleSet,
    emptied,
    row_seeds,
)
from workers.bots.tables.turns import Turn

_SOWINGS_AHEAD = 5


def choose(turn: Turn) -> str:
    rules, pits = RULE_SETS[turn.state["rules"]], tuple(turn.state["pits"])
    # Shuffled, so that it does not meet the same moves with the same game every time.
    moves = turn.chance.sample(turn.moves, len(turn.moves))
    chosen, best = moves[0], -SEEDS - 1
    for move in moves:
        gain = _gain(rules, pits, turn.seat, LETTERS.index(move), _SOWINGS_AHEAD, best, SEEDS)
        if gain > best:
            chosen, best = move, gain
    return chosen


def _gain(rules: RuleSet, pits: Pits, seat: int, pit: int, ahead: int, low: int, high: int) -> int:
    """How many more seeds than its opponent the seat stores, from this sowing on."""
    sowing = rules.sow(pits, pit)
    won, pits = sowing.stored, sowing.pits
    if sowing.captures:
        won += sum(pits[taken] for taken in sowing.captures)
        pits = emptied(pits, sowing.captures)
    if sowing.goes_again:
        return won + _best_gain(rules, pits, seat, ahead - 1, low - won, high - won)
    return won - _best_gain(rules, pits, 1 - seat, ahead - 1, won - high, won - low)


def _best_gain(rules: RuleSet, pits: Pits, seat: int, ahead: int, low: int, high: int) -> int:
    """Alpha-beta: exact only between `low` and `high`."""
    if rules.standstill(pits, seat):
        return row_seeds(pits, seat) - row_seeds(pits, 1 - seat)
    if not ahead:
        return 0
    for pit in reversed(rules.playable(pits, seat)):
        low = max(low, _gain(rules, pits, seat, pit, ahead, low, high))
        if low >= high:
            break
    return low
