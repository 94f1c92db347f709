"""Chess by the FIDE laws, refereed by the `chess` library."""

from domain.games.chess.rules import ChessRules

GAMES = (ChessRules(),)
