"""What turns a view into a command, and how the server names one without importing it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from scoresheet.record.canonical import Json

Think = Callable[[Json, Random], Json | None]
"""From a match, as the bot's seat sees it, to a command body. None declines a standing offer."""


class Thinker(NamedTuple):
    maker: str
    """`module:function`. A thinking process calls it once, and keeps the `Think` that it gives."""
    argument: str


class ThinkingError(Exception):
    """A thinker raised an error, or its process died or stalled."""
