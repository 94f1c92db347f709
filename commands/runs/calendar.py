"""Launches the daily editions, and closes each day once it is over."""

import asyncio
import secrets
from datetime import date, timedelta
from functools import partial

from commands.streams import Changes, Streams
from domain.catalogue import Catalogue
from domain.runs.calendar import CLOSINGS, DAILY, LAUNCH, DailyLaunched, DayClosed
from domain.runs.editions import day_at
from domain.runs.rules import RunRules
from scoresheet.record.canonical import Json


async def launch(streams: Streams, first_day: date | None) -> DailyLaunched:
    """The launch that stands. Only an installation's first start can choose its day."""

    async def decide(changes: Changes) -> DailyLaunched:
        stream = await streams.load(LAUNCH, DAILY)
        if stream.state is not None:
            return stream.state
        day = first_day or day_at(changes.at)
        launched = DailyLaunched(day=str(day), secret=secrets.token_hex(32))
        changes.add(stream, launched)
        return launched

    return (await streams.commit(decide))[0]


async def launch_of(streams: Streams) -> DailyLaunched:
    return (await streams.recent(LAUNCH, DAILY)).state or await launch(streams, None)


async def close_days(streams: Streams, catalogue: Catalogue, now: int) -> int:
    """Close every day before today. The log position of the last to have closed, or 0."""
    launched, today = await launch_of(streams), day_at(now)
    closings = await streams.recent(CLOSINGS, DAILY)
    while _next_to_close(launched, closings.state) < today:
        await streams.commit(partial(_close_one, streams, catalogue, launched, today))
        closings = await streams.load(CLOSINGS, DAILY)
    return closings.position


def _next_to_close(launched: DailyLaunched, last_closed: date | None) -> date:
    return launched.first_day if last_closed is None else last_closed + timedelta(days=1)


async def _close_one(
    streams: Streams, catalogue: Catalogue, launched: DailyLaunched, today: date, changes: Changes
) -> None:
    closings = await streams.load(CLOSINGS, DAILY)
    if (day := _next_to_close(launched, closings.state)) < today:
        answers = await asyncio.to_thread(_answers, catalogue, launched, day)
        changes.add(closings, DayClosed(day=str(day), answers=answers))


def _answers(catalogue: Catalogue, launched: DailyLaunched, day: date) -> Json:
    return {
        rules.slug: printed
        for rules in catalogue
        if isinstance(rules, RunRules)
        and (printed := rules.puzzle.archived(partial(launched.commission, rules.slug, day=day)))
    }
