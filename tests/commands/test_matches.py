"""The write side by itself, where a fault can be put between deciding and committing."""

import json

import nats
import pytest

from commands.bus import match_subject
from commands.live_matches import LiveMatches
from commands.store.event_store import EventStore
from domain.refusals import Unavailable
from tests.support.sites import running_site

H8 = {"type": "move", "move": "h8", "expect": 4}


async def test_nobody_hears_of_a_command_whose_commit_fails(site, callers, monkeypatch):
    host, _, match = await callers.seated(site)
    services, heard = site.services, []
    player = await services.players.get(host.id)
    services.bus.subscribe(match_subject(match["id"]), heard.append)
    await services.live.follow(services.live.get(match["id"]), heard.append)

    async def disk_full(*_):
        raise Unavailable("store_away", "The disk is full.")

    with monkeypatch.context() as failing:
        failing.setattr(EventStore, "append", disk_full)
        with pytest.raises(Unavailable):
            await services.matches.send(match["id"], player, H8)

    assert heard == []
    assert (await services.matches.send(match["id"], player, H8)).version == 5
    assert len(heard) == 2


async def test_an_append_that_collides_with_its_own_first_attempt_succeeds_once(
    site, callers, monkeypatch
):
    append = EventStore.append

    async def twice(store, events):
        await append(store, events)
        return await append(store, events)

    monkeypatch.setattr(EventStore, "append", twice)
    host, _, match = await callers.seated(site)

    answer = await host.send(match, **H8)

    assert (answer["version"], answer["position"]) == (5, await site.services.store.position())


async def test_an_events_time_never_goes_back_with_the_clock(plain_site, callers):
    host, _, match = await callers.seated(plain_site)

    plain_site.time.ms -= 60_000

    assert (await host.send(match, **H8))["entries"][0]["event"]["at"] == match["created_at"]


async def test_the_cache_is_bounded_and_an_evicted_match_loads_again(site, callers):
    host = await callers.sign_up(site)
    ids = [(await host.create())["id"] for _ in range(10)]
    services = site.services
    small = LiveMatches(services.store, services.bus, services.catalogue, cached_events=120)

    heads = [(await small.current(match)).sheet.head for match in ids]

    assert [small.get(match).sheet.version for match in ids] == [0] * 8 + [2] * 2
    assert (await small.current(ids[0])).sheet.head == heads[0]


async def test_nats_carries_each_commands_public_entries(production_settings, callers):
    async with running_site(production_settings) as site:
        listener = await nats.connect(production_settings.nats)
        host, guest = await callers.sign_up(site), await callers.sign_up(site)
        match = await host.create("auction", seats=["me", "open"])
        subscription = await listener.subscribe(match_subject(match["id"]))
        await listener.flush()

        answer = await guest.send(match, "join")

        while (message := json.loads((await subscription.next_msg(30)).data))["version"] < 3:
            pass
        await listener.close()
        assert any(entry.pop("opened", None) for entry in answer["entries"])
        assert message == {"match": match["id"], "version": 5, "entries": answer["entries"]}
