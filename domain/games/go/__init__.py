"""Go, for two players or two pairs."""

from domain.boards.rules import BoardRules
from domain.games.go.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
