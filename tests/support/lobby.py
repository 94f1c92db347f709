"""Shortcuts for tests of finding a game."""

import asyncio
from contextlib import asynccontextmanager

from domain.record.verify import verify
from domain.site import SETTINGS, SITE, SettingsChanged
from domain.ties import TIES, IgnoreAdded
from tests.support.auction import WITH_AUCTION
from tests.support.sites import running_site


async def record_events(site, aggregate, key, *events):
    """Put facts straight into a stream, for a test that is about what follows from them."""
    streams = site.services.streams

    async def add(changes):
        changes.add(await streams.load(aggregate, key), *events)

    return (await streams.commit(add))[1]


async def ignore(site, player, other):
    await record_events(site, TIES, player.id, IgnoreAdded(player=player.id, other=other.id))


async def limit_running(site, limit):
    await record_events(site, SITE, SETTINGS, SettingsChanged(by="operator", running_limit=limit))


async def audit(caller, match):
    """Verify a match from its file and the server's key alone."""
    keys = [key["public_key"] for key in (await caller.get("/v1/keys"))["items"]]
    record = await caller.get(f"/v1/matches/{match['id']}/record")
    return verify(record["entries"], keys, WITH_AUCTION)


async def finished(callers, site, game="chess", moves=("f3", "e5", "g4", "Qh4"), **terms):
    """Two players and their match, after these moves and any resignation that it takes."""
    *players, match = await callers.seated(site, game, **terms)
    for move in moves:
        match = await players[match["turn"][0]].move(match, move)
    if match["outcome"] is None:
        match = (await players[1].send(match, "resign"))["match"]
    return *players, match


async def latest(caller, site, path, **params):
    """A list, once it holds everything so far."""
    return await caller.get(path, min_position=await site.services.store.position(), **params)


@asynccontextmanager
async def crowd(callers, site, size):
    """Players spread over this gateway and a second one."""
    async with running_site(site.installation.settings, site.time) as other:
        yield await asyncio.gather(*(callers.sign_up((site, other)[n % 2]) for n in range(size)))


def players_of(match):
    return [seat["player"] and seat["player"]["id"] for seat in match["seats"]]
