"""Five in a row, played with pieces that hold stones of both colours."""

from domain.boards.rules import BoardRules
from domain.games.pieces.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
