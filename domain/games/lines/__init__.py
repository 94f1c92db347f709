"""Games won, or lost, by a line of stones."""

from domain.boards.rules import BoardRules
from domain.games.lines.rows import GOMOKU, ROWS
from domain.games.lines.sgf import GomokuSgf

GAMES = tuple(BoardRules(row) for row in ROWS)
FORMATS = tuple(
    GomokuSgf(rules)
    for rules in GAMES
    if rules.family == GOMOKU.family and rules.game.layout.shape == "square"
)
