"""Chooses the hard backgammon bot's engine, without loading any."""

import os
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from shutil import which

from workers.bots.thinker import Thinker
from workers.bots.thinkers import BUILT_IN, Engine

_MAKERS = "workers.bots.backgammon.engines"
_DEBIAN_GAMES = "/usr/games"
"""Where Debian puts gnubg. It is not on a service's path."""


def _bgsage() -> Engine | None:
    return Engine("bgsage", Thinker(f"{_MAKERS}:bgsage", "2ply")) if find_spec("bgsage") else None


def _gnubg() -> Engine | None:
    program = which("gnubg", path=os.pathsep.join([*os.get_exec_path(), _DEBIAN_GAMES]))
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
