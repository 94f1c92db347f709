import asyncio
import json
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed

from gateway.sockets import outbox, watch
from tests.support.matches import play_moves
from tests.support.sites import running_site

# Neither side's stones touch, so the game goes on for as long as a test needs.
QUIET_MOVES = [f"{column}{row}" for row in range(1, 16, 2) for column in "acegikmo"]


async def test_each_player_gets_the_others_move_with_their_own_view(site, callers):
    host, guest, match = await callers.seated(site)
    mine, theirs = await host.socket(), await guest.socket()
    for socket in (mine, theirs):
        assert (await socket.watch(match))["version"] == 4

    await mine.send("command", match=match["id"], id="one", type="move", move="h8", expect=4)

    ack, frame = await mine.until("ack"), await theirs.next()
    assert (ack["id"], ack["version"]) == ("one", 5)
    assert frame["entries"][0]["event"]["data"] == {"move": "h8"}
    assert frame["view"] == await guest.view(match)
    assert mine.entries == theirs.entries == await host.entries(match)


async def test_a_watch_resumes_after_a_version_while_play_goes_on(settings, callers, monkeypatch):
    monkeypatch.setattr(watch, "BACKLOG_PAGE", 3)
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        *players, match = await callers.seated(here)
        match = await play_moves(players, match, QUIET_MOVES[:10])
        playing = asyncio.create_task(play_moves(players, match, QUIET_MOVES[10:40]))
        watchers = []
        for after in range(8):
            socket = await players[0].at(there if after % 2 else here).socket()
            await socket.watch(match, after=after, view=False)
            watchers.append(socket)
        last = (await playing)["version"]

        for after, socket in enumerate(watchers):
            await socket.until_version(last)
            assert socket.versions == list(range(after + 1, last + 1))


async def test_nats_alone_carries_a_move_to_another_gateway(
    production_settings, callers, monkeypatch
):
    monkeypatch.setattr("scoresheet.installation.SWEEP_EVERY_S", 3600)
    settings = production_settings
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        host, guest, match = await callers.seated(here)
        socket = await guest.at(there).socket()
        await socket.watch(match, view=False)

        await host.move(match, "h8")

        assert (await socket.next()).keys() == {"op", "match", "entries"}


async def test_frames_may_follow_the_hello_without_waiting_and_keep_their_order(site, callers):
    player = await callers.sign_up(site)
    match = await player.create(seats=["me", "me"])
    socket = await player.socket(greet=False)

    await socket.send("hello", token=player.token)
    for n, move in enumerate(QUIET_MOVES[:20]):
        await socket.send(
            "command", match=match["id"], id=f"m{n}", type="move", move=move, expect=4 + n
        )

    assert [(await socket.until("ack"))["version"] for _ in range(20)] == list(range(5, 25))


async def test_every_frame_gets_an_answer_and_the_socket_stays_open(site, callers):
    host, _, match = await callers.seated(site)
    socket = await host.socket()
    move = {"op": "command", "match": match["id"], "id": "a", "type": "move", "expect": 4}
    cases = [
        ("nonsense", "unreadable_json"),
        (b"\xff", "unreadable_json"),
        ({"op": "dance"}, "unknown_op"),
        ({"op": {}}, "unknown_op"),
        ({"op": "hello", "token": "x"}, "already_greeted"),
        ({"op": "watch"}, "invalid_field"),
        ({"op": "watch", "match": "x"}, "unknown_match"),
        ({"op": "watch", "match": host.id}, "unknown_match"),
        ({"op": "watch", "match": match["id"], "after": 5}, "beyond_head"),
        ({"op": "watch", "match": match["id"], "afetr": 5}, "unknown_field"),
        ({"op": "command", "match": match["id"], "type": "resign"}, "missing_field"),
        (move | {"move": "h8", "extra": 1}, "unknown_field"),
        (move | {"move": "?"}, "unreadable_move"),
    ]
    for frame, code in cases:
        await socket.connection.send(json.dumps(frame) if isinstance(frame, dict) else frame)
        answer = await socket.next()
        assert (answer["op"], answer["code"]) == ("problem", code), frame
    assert answer["id"] == "a"

    await socket.send(**move, move="h8")
    await socket.send(**move | {"id": "b"}, move="h9")
    assert (await socket.next())["op"] == "ack"
    assert await socket.next() == {"op": "stale", "id": "b", "match": match["id"], "version": 5}


@pytest.mark.parametrize(
    "first", [{"op": "hello", "token": "wrong"}, {"op": "watch", "topic": "mine"}]
)
async def test_a_socket_that_does_not_sign_in_is_closed(plain_site, callers, first):
    socket = await callers.stranger(plain_site).socket(greet=False)

    await socket.send(**first)

    assert (await socket.next())["status"] == 401
    with pytest.raises(ConnectionClosed, match="1008"):
        await socket.next()


async def test_a_frame_over_the_limit_closes_the_socket(plain_site, callers):
    socket = await (await callers.sign_up(plain_site)).socket()

    await socket.send("watch", match="x" * 65_536)

    with pytest.raises(ConnectionClosed, match="1009"):
        await socket.next()


async def test_one_socket_carries_many_matches_until_each_is_unwatched(plain_site, callers):
    player = await callers.sign_up(plain_site)
    dropped, kept = [await player.create(seats=["me", "me"]) for _ in range(2)]
    socket = await player.socket()
    await socket.watch(dropped)
    await socket.send("unwatch", match=dropped["id"])
    await socket.watch(kept)

    await player.move(dropped, "h8")
    await player.move(kept, "h8")

    assert (await socket.next())["match"] == kept["id"]


async def test_mine_is_every_match_of_mine_present_and_future(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        host, guest, running = await callers.seated(here)
        await host.send(await host.create(seats=["me", {"player": guest.id}]), "cancel")
        await host.create()
        socket = await guest.at(there).socket()

        await socket.send("watch", topic="mine")
        while "topic" not in await socket.until("watching"):
            pass
        offered = await host.create(seats=["me", {"player": guest.id}])
        assert (await socket.until("watching"))["match"] == offered["id"]
        await guest.send(offered, "join")
        await socket.until("events")

        seen = [(entry["event"]["match"], entry["event"]["version"]) for entry in socket.entries]
        assert seen == [(match["id"], n) for match in (running, offered) for n in range(1, 5)]


@pytest.mark.slow
async def test_a_socket_that_stops_reading_is_dropped_and_holds_nobody_up(
    plain_site, callers, monkeypatch
):
    monkeypatch.setattr(outbox, "MAX_UNREAD_FRAMES", 5)
    player = await callers.sign_up(plain_site)
    player.checks_schemas = False
    match = await player.create(seats=["me", "me"], settings={"size": 19})
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", plain_site.port))
    stalled = await player.socket(sock=narrow)
    await stalled.watch(match)
    stalled.connection.transport.pause_reading()
    live = plain_site.services.live.get(match["id"])

    # The kernel's buffers have to fill first, and take-backs let a game go on until they do.
    for _ in range(3000):
        match = await player.move(match, "h8")
        match = (await player.send(match, "take_back", expect=match["version"]))["match"]
        if not live.followers:
            break

    assert not live.followers
    resumed = await player.socket()
    await resumed.watch(match, after=stalled.versions[-1])
    assert stalled.versions + resumed.versions == list(range(1, match["version"] + 1))


async def test_a_refusal_echoes_only_the_start_of_an_overlong_id(plain_site, callers):
    socket = await (await callers.sign_up(plain_site)).socket()
    await socket.send("command", id="x" * 60_000, match="none", type="resign")
    assert (await socket.next())["id"] == "x" * 256
