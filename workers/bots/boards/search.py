"""Alpha-beta over any family's tactics, within a budget of steps."""

from math import inf
from time import monotonic
from typing import Any, NamedTuple

from workers.bots.boards.tactics import AnyTactics

_PLIES_BEYOND = 10
"""How far forced and sharp moves are followed past the depth that was asked for."""
_LONGEST_LINE = 60


class SpentError(Exception):
    """The steps have run out, or the time has."""


class _Known(NamedTuple):
    depth: int
    at_least: float
    at_most: float
    move: Any


class Search:
    """Steps decide how far it gets, so it finds the same on any machine that meets the deadline."""

    def __init__(self, tactics: AnyTactics, steps: int, deadline: float) -> None:
        self.tactics, self.steps, self._deadline = tactics, steps, deadline
        self.has_guessed = False
        """Some line has been judged before its end, so a deeper search could still learn more."""
        self._known: dict[object, _Known] = {}
        self._refutations: dict[int, Any] = {}
        """By ply: the last move that ended a search there early."""

    def value(self, node: Any, depth: int, low: float, high: float, ply: int = 1) -> float:
        """Exact between `low` and `high`. Beyond either, the truth lies further out still."""
        tactics = self.tactics
        self.steps -= tactics.cost
        if node.verdict:
            return tactics.result(node.verdict, ply)
        if self.steps < 0 or monotonic() > self._deadline:
            raise SpentError
        if depth <= 0 or ply > _LONGEST_LINE:
            return self._settled(node, min(depth, 0), low, high, ply)
        key = tactics.key(node)
        known = self._known.get(key)
        if known and known.depth >= depth:
            if known.at_least >= high or known.at_least == known.at_most:
                return known.at_least
            if known.at_most <= low:
                return known.at_most
        moves = tactics.forced(node) or tactics.options(node)
        if not moves:
            if (passed := tactics.stuck(node)) is None:
                return tactics.worth(node)
            return self.value(passed, depth - 1, low, high, ply + 1)
        for first in (self._refutations.get(ply), known and known.move):
            if first is not None and first != moves[0] and first in moves:
                moves = [first, *(move for move in moves if move != first)]
        # A move that has no alternative is no choice, and costs no depth.
        best, move = self._best(node, moves, depth - (len(moves) > 1), low, high, ply)
        at_least, at_most = best if best > low else -inf, best if best < high else inf
        self._known[key] = _Known(depth, at_least, at_most, move)
        return best

    def _settled(self, node: Any, depth: int, low: float, high: float, ply: int) -> float:
        tactics, goes_on = self.tactics, depth > -_PLIES_BEYOND
        if goes_on and (forced := tactics.forced(node)):
            self.has_guessed |= len(forced) > 1
            return self._best(node, forced, depth - 1, low, high, ply)[0]
        self.has_guessed = True
        worth, mine = tactics.worth(node), node.turn == tactics.me
        if (worth >= high if mine else worth <= low) or not goes_on:
            return worth
        if not (sharp := tactics.sharp(node)):
            return worth
        if mine:
            return max(worth, self._best(node, sharp, depth - 1, max(low, worth), high, ply)[0])
        return min(worth, self._best(node, sharp, depth - 1, low, min(high, worth), ply)[0])

    def _best(
        self, node: Any, moves: Any, depth: int, low: float, high: float, ply: int
    ) -> tuple[float, Any]:
        # A turn may have several moves, so the sides need not alternate.
        mine, after = node.turn == self.tactics.me, self.tactics.after
        best, chosen = -inf if mine else inf, None
        for move in moves:
            value = self.value(after(node, move), depth, low, high, ply + 1)
            if mine and value > best:
                best, chosen, low = value, move, max(low, value)
            elif not mine and value < best:
                best, chosen, high = value, move, min(high, value)
            if low >= high:
                self._refutations[ply] = move
                break
        return best, chosen
