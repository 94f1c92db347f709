"""The Python client in the lobby, and under terms that change."""

import asyncio
from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.record.verify import verify
from gateway.rates.table import PLAY, READ, START
from schemas.problems import RateLimited
from scoresheet.client import Client
from tests.support.playing import player_key

HOST = player_key(0)


async def play_until(match, rolls):
    """Play at random until so many rolls have been made."""
    chooser = Random(1)
    async for view in match.updates():
        if len(events(match, "dice_rolled")) >= rolls:
            return
        if choices := [choice for choice in match.choices if choice["type"] != "pass"]:
            await match.send(chooser.choice(choices), expect=view["version"])


def events(match, type):
    return [entry["event"] for entry in match.entries if entry["event"]["type"] == type]


async def is_whole(client, match):
    record = await client.get(f"/v1/matches/{match.id}/record")
    return verify(record["entries"], client.server_keys, standard_catalogue()).whole


async def held_at_the_headers(site, callers, client):
    """A host who holds their own links and has not signed, so the terms are still open."""
    host = await callers.sign_up(site, public_key=HOST.public_key)
    made = await host.create("backgammon", custody="player")
    match = await client.join(made["id"])
    await match.reach(5)

    async def as_host(type, **fields):
        view = await host.view(made)
        body = {"type": type, "expect": view["version"], **fields}
        sig = HOST.sign_command(made["id"], view["head"], body)
        await match.reach((await host.send(made, **body, sig=sig))["version"])

    return match, as_host


async def test_two_clients_that_seek_at_once_meet_and_then_have_a_rematch(plain_site):
    async with Client(plain_site.url) as one, Client(plain_site.url) as two:
        first, other = await asyncio.gather(*(c.seek("chess", clock="blitz") for c in (one, two)))
        assert first.id == other.id
        await first.send({"type": "resign"})

        second, again = await asyncio.gather(one.rematch(first), two.rematch(other))

        assert second.id == again.id
        assert second.view["you"] == other.view["you"]


async def test_a_client_signs_changed_terms_only_when_its_user_chooses_to(plain_site, callers):
    async with Client(plain_site.url) as client:
        match, as_host = await held_at_the_headers(plain_site, callers, client)

        await as_host("change_terms", settings={"length": 21})
        await as_host("sign", commit="00" * 32)

        assert match.choices == [{"type": "sign"}]
        assert {"type": "cancel"} in match.view["legal"]["options"]
        assert await match.send({"type": "sign"})
        before, after = (e["data"]["commit"] for e in events(match, "header_signed") if e["seat"])
        assert before != after, "a link that may have been seen is never promised again"


async def test_a_host_signs_their_own_change_by_itself_and_play_goes_on(plain_site):
    async with Client(plain_site.url) as host, Client(plain_site.url) as guest:
        mine = await host.create("backgammon")
        assert await mine.send({"type": "change_terms", "settings": {"length": 21}})
        theirs = await guest.join(mine.id)

        async with asyncio.timeout(20):
            while not events(theirs, "dice_rolled"):
                await theirs.reach(theirs.view["version"] + 1)

        assert theirs.view["settings"]["length"] == 21
        await theirs.send({"type": "abandon"})
        assert await is_whole(guest, theirs)


@pytest.mark.parametrize("after", ["dice_rolled", "move_played"])
async def test_clients_hold_their_own_links_in_a_fork_of_backgammon(plain_site, after):
    async with Client(plain_site.url) as host, Client(plain_site.url) as guest:
        mine = await host.create("backgammon", settings={"length": 21})
        theirs = await guest.join(mine.id)
        await asyncio.gather(play_until(mine, 3), play_until(theirs, 3))
        await mine.send({"type": "abandon"})

        fork = await host.fork(mine, events(mine, after)[0]["version"])
        joined = await guest.join(fork.id)
        await asyncio.gather(play_until(fork, 2), play_until(joined, 2))

        await fork.send({"type": "abandon"})
        assert await is_whole(host, fork)


@pytest.mark.parametrize("clock", [None, {"kind": "deadline", "limit_ms": 60_000}])
async def test_a_link_lets_a_new_client_in_without_an_invite(plain_site, clock):
    async with Client(plain_site.url) as host:
        mine = await host.create("chess", seats=["link", "me"], clock=clock)
        await plain_site.services.accounts.site.change("operator", sign_up="invite")

        async with Client(plain_site.url, link=f"{mine.id}/{mine.links[0]}") as guest:
            assert await (await guest.join(mine.id)).send("e4")


async def test_a_client_waits_out_a_rate_limit(plain_site, monkeypatch):
    limiter, unspent = plain_site.services.accounts.limiter, {START, READ, PLAY}

    async def refuse_each_once(rate, *_):
        if rate in unspent:
            unspent.remove(rate)
            raise RateLimited(rate.name, rate.per_minute, rate.of, 0, 1)

    async with Client(plain_site.url) as client:
        monkeypatch.setattr(type(limiter), "count", staticmethod(refuse_each_once))

        match = await client.create("chess", seats=["me", "me"])

        assert await match.send("e4")
        assert not unspent
