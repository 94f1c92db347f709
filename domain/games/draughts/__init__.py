"""Checkers and its relatives: men that jump, and become kings."""

from domain.boards.rules import BoardRules
from domain.games.draughts.pdn import Pdn
from domain.games.draughts.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
FORMATS = tuple(map(Pdn, GAMES))
