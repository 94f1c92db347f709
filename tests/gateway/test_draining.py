"""A gateway that is told to stop answers what it has read, and sends its sockets elsewhere."""

import asyncio

import pytest
from websockets.exceptions import ConnectionClosed

from scoresheet.client import Client
from tests.support.sites import running_site


async def test_commands_in_flight_are_answered_before_the_close(
    default_settings, callers, monkeypatch
):
    stop, committing, may_commit = asyncio.Event(), asyncio.Queue(), asyncio.Event()
    sites = asyncio.Queue()

    async def serve():
        async with running_site(default_settings) as site:
            sites.put_nowait(site)
            await stop.wait()

    serving, site = asyncio.create_task(serve()), await sites.get()
    host, guest, match = await callers.seated(site)
    other_host, _, other = await callers.seated(site)
    busy, idle = await host.socket(), await guest.socket()
    await busy.watch(match)
    append = site.services.store.append

    async def slow_append(events):
        committing.put_nowait(events)
        await may_commit.wait()
        return await append(events)

    monkeypatch.setattr(site.services.store, "append", slow_append)
    move = {"match": match["id"], "type": "move", "move": "h8", "expect": match["version"]}
    await busy.send("command", id="in-flight", **move)
    by_rest = asyncio.create_task(other_host.move(other, "h8"))
    for _ in range(2):
        await asyncio.wait_for(committing.get(), 30)

    stop.set()
    with pytest.raises(ConnectionClosed) as closed:
        await idle.next()
    assert closed.value.rcvd.code == 1012
    await busy.send("command", id="too-late", match=match["id"], type="resign")
    await asyncio.sleep(0.1)
    may_commit.set()

    assert [(await busy.next())["op"] for _ in range(2)] == ["events", "ack"]
    with pytest.raises(ConnectionClosed) as closed:
        await busy.next()
    assert closed.value.rcvd.code == 1012
    assert "reconnect" in closed.value.rcvd.reason
    assert (await by_rest)["moves"] == 1
    await serving
    assert committing.empty()


async def test_the_python_client_comes_back_by_itself(default_settings):
    stop, sites = asyncio.Event(), asyncio.Queue()

    async def serve():
        async with running_site(default_settings) as site:
            sites.put_nowait(site)
            await stop.wait()

    serving, first = asyncio.create_task(serve()), await sites.get()
    async with Client(first.url) as client:
        match = await client.create("gomoku", seats=["me", "me"])
        await match.send("h8")
        stop.set()
        await serving
        sending = asyncio.create_task(match.send("h9"))

        async with running_site(default_settings, first.time, port=first.port):
            assert await asyncio.wait_for(sending, 30)

        assert match.view["moves"] == 2
