"""Races: step and jump all your pieces across the board, into the camp opposite."""

from domain.boards.rules import BoardRules
from domain.games.races.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
