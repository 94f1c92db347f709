"""Makes the puzzle that a new run or race is given."""

import asyncio
import secrets
from concurrent.futures import Future
from functools import partial
from typing import Any

from cachetools import LRUCache

from commands.runs.calendar import launch_of
from commands.runs.workshop import Workshop
from commands.streams import Streams
from domain.runs.editions import Edition, day_at
from domain.runs.puzzle import Commission, Setting
from domain.runs.rules import RunRules
from scoresheet.record.canonical import Json

WORKSHOP = Workshop()
"""One for the whole program, since it is the machine's processors that bound it."""

# Everyone who plays a daily edition gets one puzzle, which is made once however many ask.
_DAILIES = LRUCache[tuple[RunRules, str, Commission], Future[Setting]](256)


async def set_puzzle(
    streams: Streams, rules: RunRules, settings: Any, edition: Edition, now: int
) -> Json:
    """The facts to be given with the command that creates the match."""
    make = partial(rules.puzzle.make, settings)
    if edition.level is not None:
        # It is only looked up, so it need not queue behind puzzles that are being made.
        return rules.facts_of(edition, make(Commission(b"")))
    if edition.day is None:
        fresh = WORKSHOP.begin_at_once(partial(make, Commission(secrets.token_bytes(32))))
        return rules.facts_of(edition, await asyncio.wrap_future(fresh))
    launch = await launch_of(streams)
    launch.check_has_edition(edition.day, day_at(now))
    commission = launch.commission(rules.slug, edition.variety, edition.day)
    key = (rules, settings.model_dump_json(), commission)
    making = _DAILIES.get(key)
    if making is None or (making.done() and making.exception()):
        making = _DAILIES[key] = WORKSHOP.begin_at_once(partial(make, commission))
    # One player who hangs up must not call it off for the others.
    return rules.facts_of(edition, await asyncio.shield(asyncio.wrap_future(making)))
