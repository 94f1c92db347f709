"""Games in which every stone is followed by a quarter turn of part of the board."""

from domain.boards.rules import BoardRules
from domain.games.twists.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
