"""The hard bot's thinkers. Each is made in a thinking process of its own."""

from workers.bots.backgammon.external import External
from workers.bots.backgammon.gnubg import GnuBackgammon
from workers.bots.backgammon.player import Player
from workers.bots.backgammon.turns import command_of
from workers.bots.thinker import Think


def external(address: str) -> Think:
    return _playing_as(External(address))


def bgsage(level: str) -> Think:
    from workers.bots.backgammon.sage import Sage  # It is not installed everywhere.

    return _playing_as(Sage(level))


def gnubg(program: str) -> Think:
    return _playing_as(GnuBackgammon(program))


def _playing_as(player: Player) -> Think:
    return lambda view, _: command_of(player, view)
