"""Reversi and its kin, in which a disc turns the enemy discs that it flanks."""

from domain.boards.rules import BoardRules
from domain.games.flips.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
