"""Go, for two players or two pairs."""

from domain.boards.rules import BoardRules
from domain.games.go.rows import ROWS
from domain.games.go.sgf import GoSgf

GAMES = tuple(BoardRules(row) for row in ROWS)
FORMATS = tuple(map(GoSgf, GAMES))
