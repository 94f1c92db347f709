"""Chess from any position, through the stateless referee or in a whole match."""

from domain.catalogue import Catalogue
from domain.games.chess.rules import ChessRules
from domain.referee import referee
from tests.support.playing import Playing

CHESS = ChessRules()


def after(moves="", fen=None):
    return referee(CHESS, start=fen, moves=moves.split())


def seen(moves="", fen=None):
    return CHESS.view(after(moves, fen).state, [])


def playing_from(fen, **terms):
    class FromPosition(ChessRules):
        def start(self, settings, seats):
            return self.position(settings, seats, fen)

    return Playing("chess", catalogue=Catalogue([FromPosition()]), **terms)
