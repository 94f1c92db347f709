"""An installation with a long history behind it, and its read models up to date."""

import asyncio
from contextlib import contextmanager

from scoresheet.installation import open_installation
from tests.benchmarks.load.ours import own_installation
from tests.benchmarks.read_models import fill, time_rebuild


async def _checkpoint(settings):
    async with open_installation(settings, serving=False) as installation:
        await installation.services.checkpoints.publish()


@contextmanager
def aged_installation(store, events):
    with own_installation(store) as settings:
        asyncio.run(fill(settings, events))
        time_rebuild(settings)
        asyncio.run(_checkpoint(settings))
        yield settings
