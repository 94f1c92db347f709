"""Chooses the strongest bots' engines, without loading any."""

import os
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from shutil import which

from workers.bots.thinker import Thinker
from workers.bots.thinkers import BUILT_IN, Engine

_MAKERS = "workers.bots.backgammon.engines"
_DEBIAN_GAMES = "/usr/games"
"""Where Debian puts gnubg and the others. It is not on a service's path."""

_OUTSIDE = "workers.bots.boards.outside"
_BOARD_ENGINES = {"stockfish": ("uci", ("chess",)), "gnugo": ("gtp", ("go", "pair-go"))}
"""Each program's protocol, and the games whose rules it knows."""
BOARD_ENGINE_GAMES = tuple(game for _, games in _BOARD_ENGINES.values() for game in games)


def _program(name: str) -> str | None:
    return which(name, path=os.pathsep.join([*os.get_exec_path(), _DEBIAN_GAMES]))


def board_engines() -> dict[str, Engine]:
    """By game, for those that are installed."""
    return {
        game: Engine(name, Thinker(f"{_OUTSIDE}:{protocol}", program))
        for name, (protocol, games) in _BOARD_ENGINES.items()
        # Their pipes are read with `select`, which Windows has only for sockets.
        if os.name == "posix" and (program := _program(name))
        for game in games
    }


def _bgsage() -> Engine | None:
    return Engine("bgsage", Thinker(f"{_MAKERS}:bgsage", "2ply")) if find_spec("bgsage") else None


def _gnubg() -> Engine | None:
    program = _program("gnubg")
    return Engine("gnubg", Thinker(f"{_MAKERS}:gnubg", program)) if program else None


_IF_INSTALLED: Mapping[str, Callable[[], Engine | None]] = {"bgsage": _bgsage, "gnubg": _gnubg}
"""The strongest first."""


def choose_engine(asked: str | None) -> Engine | None:
    """`asked` is a name or `HOST:PORT`. None stands for the built-in evaluator in the answer."""
    if asked is None:
        return next(filter(None, (find() for find in _IF_INSTALLED.values())), None)
    if asked == BUILT_IN:
        return None
    if asked not in _IF_INSTALLED:
        # GNU Backgammon serves one connection at a time.
        return Engine("external", Thinker(f"{_MAKERS}:external", asked), processes=1)
    if engine := _IF_INSTALLED[asked]():
        return engine
    raise LookupError(f"{asked} is not installed")
