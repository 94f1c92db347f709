"""Shortcuts for tests of finding a game."""

import asyncio
from contextlib import asynccontextmanager

from domain.site import SETTINGS, SITE, SettingsChanged
from domain.ties import TIES, IgnoreAdded
from tests.support.log import record_events
from tests.support.sites import running_site
from tests.support.waiting import eventually


async def ignore(site, player, other):
    await record_events(site, TIES, player.id, IgnoreAdded(player=player.id, other=other.id))


async def limit_running(site, limit):
    await record_events(site, SITE, SETTINGS, SettingsChanged(by="operator", running_limit=limit))


@asynccontextmanager
async def crowd(callers, site, size):
    """Players spread over this gateway and a second one."""
    async with running_site(site.settings, site.time) as other:
        yield await asyncio.gather(*(callers.sign_up((site, other)[n % 2]) for n in range(size)))


async def until_offline(site, player):
    async def offline():
        return not await site.services.presence.online([player.id])

    await eventually(offline, "the last socket to be missed")
