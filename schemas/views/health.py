"""What a process says of itself."""

from typing import Literal

from pydantic import Field

from schemas.views.base import View


class Health(View):
    status: Literal["ok"]
    version: str
    bot_engine: str
    """What the hard backgammon bot plays by: `external`, `bgsage`, `gnubg` or `built-in`."""
    board_engines: dict[str, str] = Field(default={})
    """By game: what `grade-5` plays it by, which is `stockfish`, `gnugo` or `built-in`."""


class Readiness(View):
    status: Literal["ok"]
    position: int
    projections: dict[str, int]
    """The position that each read model has reached."""
    bus: Literal["connected", "away"]
