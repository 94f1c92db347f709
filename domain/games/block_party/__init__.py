"""Block Five for four: polyominoes that spread from the corners."""

from domain.boards.rules import BoardRules
from domain.games.block_party.rows import ROWS

GAMES = tuple(BoardRules(row) for row in ROWS)
