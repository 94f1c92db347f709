"""Makes the puzzle that a new run or race is given."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from commands.runs.calendar import launch_of
from commands.streams import Streams
from domain.runs.editions import Edition, day_at
from domain.runs.puzzle import Commission
from domain.runs.rules import RunRules
from scoresheet.record.canonical import Json

# One thread, so that a crowd of new runs leaves the event loop half of the interpreter.
_GENERATOR = ThreadPoolExecutor(1, "generator")


async def set_puzzle(
    streams: Streams, rules: RunRules, settings: Any, edition: Edition, now: int
) -> Json:
    """The facts to be given with the command that creates the match."""
    if edition.day is None:
        commission = Commission(secrets.token_bytes(32))
    else:
        launch = await launch_of(streams)
        launch.check_has_edition(edition.day, day_at(now))
        commission = launch.commission(rules.slug, edition.variety, edition.day)
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_GENERATOR, rules.set_puzzle, settings, edition, commission)
