"""Chess by the FIDE laws, refereed by the `chess` library."""

from domain.games.chess.pgn import Pgn
from domain.games.chess.rules import ChessRules

GAMES = (ChessRules(),)
FORMATS = tuple(map(Pgn, GAMES))
