"""Which kinds of bot can play a game. It goes by the rules, so a new variant needs no entry."""

from collections.abc import Iterator, Mapping

from domain.boards.game import BoardGame
from domain.boards.rules import BoardRules
from domain.bots import Field
from domain.games.draughts.game import DraughtsGame
from domain.games.flips.game import FlipGame
from domain.games.go.game import GoGame
from domain.games.lines.game import LineGame
from domain.games.lines.rows import GOMOKU
from domain.games.races.game import RaceGame
from domain.rules import AnyRules
from domain.tables.rules import TableRules

_SPECIALITIES: Mapping[type[BoardGame], Field] = {
    DraughtsGame: "draughts",
    FlipGame: "flips",
    GoGame: "go",
    RaceGame: "races",
}


def fields_of(rules: AnyRules) -> set[Field]:
    if isinstance(rules, BoardRules):
        return {"boards", *_narrower(rules.game)}
    if isinstance(rules, TableRules):
        return {"tables"}
    return {"boards"} if rules.family == "Chess" else set()


def _narrower(game: BoardGame) -> Iterator[Field]:
    if type(game) in _SPECIALITIES and game.seat_counts == (2,):
        yield _SPECIALITIES[type(game)]
    if not isinstance(game, LineGame):
        return
    variant = game.variant
    if variant.line_wins_for == "mover" and variant.stones in ("placed", "dropped", "attached"):
        yield "line-shapes"
        if game.family == GOMOKU.family:
            yield "connect6" if variant.code.stones_per_turn > 1 else "five"
