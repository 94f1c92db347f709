"""Puts the plays of a roll in order, best first, by the built-in evaluator."""

from domain.games.backgammon.board import CHECKERS, OFF, Board, Dice
from domain.games.backgammon.notation import listed
from domain.games.backgammon.plays import plays
from workers.bots.backgammon.evaluator import chances_after, in_contact
from workers.bots.backgammon.features import ROLLS
from workers.bots.backgammon.race import to_finish
from workers.bots.backgammon.situation import Situation
from workers.bots.backgammon.stakes import Prices

CANDIDATES = 8

# Too small to outweigh any real chance, but it keeps a decided race looking sensible.
_HASTE = 1e-9


def at_a_glance(situation: Situation, dice: Dice) -> list[str]:
    prices, legal = _prices(situation), listed(situation.board, dice)

    def worth(move: str) -> float:
        board = legal[move].board
        return prices.of(chances_after(board)) - _HASTE * to_finish(board.mover).rolls

    return sorted(legal, key=worth, reverse=True)


def looking_ahead(situation: Situation, dice: Dice) -> list[str]:
    """The best few at a glance, in order of what the opponent's best replies leave them."""
    candidates = at_a_glance(situation, dice)[:CANDIDATES]
    if not in_contact(situation.board):
        return candidates  # In a race no reply depends on the play.
    prices, legal = _prices(situation.turned()), listed(situation.board, dice)
    return sorted(candidates, key=lambda move: _worth_on_roll(legal[move].board.turned(), prices))


def _worth_on_roll(board: Board, prices: Prices) -> float:
    if board.opponent[OFF] == CHECKERS:
        return prices.of(chances_after(board.turned()).turned())
    total = 0.0
    for dice, ways in ROLLS:
        results = [play.board for play in plays(board, dice)] or [board]
        total += ways * max(prices.of(chances_after(result)) for result in results)
    return total / 36


def _prices(situation: Situation) -> Prices:
    # Under the Jacoby rule gammons still matter to a play, since the cube may yet be turned.
    return situation.score.prices(situation.cube, situation.cube)
