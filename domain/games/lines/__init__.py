"""Games won, or lost, by a line of stones."""

from domain.boards.rules import BoardRules
from domain.games.lines.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
