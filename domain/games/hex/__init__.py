"""Hex, won by joining two sides of the board."""

from domain.boards.rules import BoardRules
from domain.games.hex.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
