import asyncio
from collections import Counter

import pytest

from domain.lobby.seeks import MAX_SEEKS
from domain.rulings import MatchUnlisted
from tests.support.asking import current
from tests.support.lobby import crowd, ignore, until_offline
from tests.support.log import rule
from tests.support.matches import audit, players_of
from tests.support.sites import running_site

BLITZ = {"game": "chess", "clock": "blitz"}


async def seek(caller, status, terms=BLITZ, key=None):
    return await caller.post("/v1/seeks", terms, status, key and {"Idempotency-Key": key})


async def close(site, player, *sockets):
    """Close a player's last sockets, and let the timekeeper notice."""
    for socket in sockets:
        await socket.connection.close()
    await until_offline(site, player)
    await site.services.presence.write_leases()
    await site.pass_time(2000)


async def test_fifty_equal_seeks_at_once_give_twenty_five_matches(site, callers):
    async with crowd(callers, site, 50) as seekers:
        answers = await asyncio.gather(
            *(s.request("POST", "/v1/seeks", json=BLITZ) for s in seekers)
        )

        assert Counter(answer.status_code for answer in answers) == {201: 25, 200: 25}
        matches = (await current(site, seekers[0], "/v1/matches"))["items"]
        assert [match["status"] for match in matches] == ["playing"] * 25
        assert {p for match in matches for p in players_of(match)} == {s.id for s in seekers}


@pytest.mark.parametrize("seat", ["open", "link"])
async def test_of_fifty_takers_of_one_seat_one_wins(site, callers, seat):
    async with crowd(callers, site, 51) as (host, *takers):
        match = await host.create(seats=["me", seat])
        join = {"type": "join", "link": match["seats"][1].get("link")}
        path = f"/v1/matches/{match['id']}/commands"

        answers = await asyncio.gather(*(t.request("POST", path, json=join) for t in takers))

        assert Counter(answer.status_code for answer in answers) == {200: 1, 409: 49}
        (winner,) = (t for t, answer in zip(takers, answers, strict=True) if answer.is_success)
        assert players_of(await host.view(match)) == [host.id, winner.id]


async def test_terms_pair_however_they_are_spelt_and_the_record_verifies(plain_site, callers):
    first, second = [await callers.sign_up(plain_site) for _ in range(2)]
    figures = {"kind": "byoyomi", "reserve_ms": 180_000, "periods": 3, "period_ms": 10_000}
    posted = await seek(first, 201, {"game": "gomoku", "clock": "blitz"})

    terms = {"game": "gomoku", "clock": figures, "settings": posted["settings"], "rated": True}
    paired = await seek(second, 200, terms)

    assert (paired["id"], paired["status"]) == (posted["id"], "playing")
    assert (await first.entries(posted))[0]["event"]["command"]["shuffle"] is True
    await second.send(paired, "resign")
    assert (await audit(first, paired)).whole


@pytest.mark.parametrize(
    "other", [{"clock": "rapid"}, {"rated": False}, {"resigning": False}, {"game": "gomoku"}]
)
async def test_unequal_terms_do_not_pair(plain_site, callers, other):
    await seek(await callers.sign_up(plain_site), 201)

    await seek(await callers.sign_up(plain_site), 201, BLITZ | other)


async def test_nobody_pairs_with_themselves_and_the_oldest_seek_goes_first(plain_site, callers):
    host, taker = [await callers.sign_up(plain_site) for _ in range(2)]
    older = await seek(host, 201)
    plain_site.time.ms += 1
    newer = await seek(host, 201)

    assert [(await seek(taker, 200))["id"] for _ in range(2)] == [older["id"], newer["id"]]


@pytest.mark.parametrize("ignorer", [0, 1])
async def test_nobody_pairs_where_either_ignores_the_other(plain_site, callers, ignorer):
    *pair, third = [await callers.sign_up(plain_site) for _ in range(3)]
    await ignore(plain_site, pair[ignorer], pair[1 - ignorer])
    posted = await seek(pair[0], 201)
    plain_site.time.ms += 1

    await seek(pair[1], 201)

    assert (await seek(third, 200))["id"] == posted["id"]


async def test_a_seek_pairs_with_any_open_seat_on_its_present_terms(site, callers):
    host, early, late = [await callers.sign_up(site) for _ in range(3)]
    created, posted = await host.create("chess"), await seek(host, 201)
    await host.send(posted, "change_terms", clock="rapid")

    assert (await seek(early, 200, {"game": "chess"}))["id"] == created["id"]
    await seek(early, 201)
    assert (await seek(late, 200, BLITZ | {"clock": "rapid"}))["id"] == posted["id"]


async def test_a_repeat_gets_the_first_answer_whether_it_posted_or_paired(plain_site, callers):
    first, second = [await callers.sign_up(plain_site) for _ in range(2)]
    asked = [(first, 201), (first, 201), (second, 200), (second, 200), (first, 201)]

    ids = {(await seek(caller, status, key="once"))["id"] for caller, status in asked}

    assert len(ids) == 1
    assert (await seek(first, 422, {"game": "go"}, "once"))["code"] == "id_reused"


async def test_a_host_has_only_so_many_seeks_waiting(plain_site, callers):
    host = await callers.sign_up(plain_site)
    seeks = [await seek(host, 201) for _ in range(MAX_SEEKS)]

    assert (await seek(host, 409))["code"] == "too_many_seeks"
    await host.send(seeks[3], "cancel")
    await seek(host, 201)


async def test_a_seek_names_no_seats(plain_site, callers):
    refusal = await seek(await callers.sign_up(plain_site), 400, BLITZ | {"seats": ["me", "me"]})

    assert (refusal["code"], refusal["field"]) == ("unknown_field", "seats")


async def test_the_list_has_every_waiting_match_with_an_open_seat(site, callers):
    host, other = await callers.sign_up(site, name="host"), await callers.sign_up(site)
    posted, created = await seek(host, 201), await host.create()
    opened, closed = await host.create(seats=["me", "link"]), await host.create()
    await host.send(opened, "change_terms", open=True, resigning=False)
    await host.send(closed, "change_terms", open=False)
    await other.send(await host.create("auction", seats=["me", "open", "link", "link"]), "join")
    await other.send(await host.create(), "join")
    await rule(site, await host.create(), MatchUnlisted)

    seeks = {item["id"]: item for item in (await current(site, other, "/v1/seeks"))["items"]}

    assert seeks.keys() == {posted["id"], created["id"], opened["id"]}
    assert seeks[posted["id"]]["host"] == {"id": host.id, "name": "host"}
    assert seeks[posted["id"]]["clock"] == posted["clock"]["control"]
    assert seeks[opened["id"]]["resigning"] is False
    assert [item["id"] for item in (await other.get("/v1/seeks", game="chess"))["items"]] == [
        posted["id"]
    ]


async def test_the_lobby_topic_sends_the_list_at_each_change_on_every_gateway(site, callers):
    async with running_site(site.settings, site.time) as other:
        host, watcher = await callers.sign_up(site), await callers.sign_up(other)
        socket = await watcher.socket()
        await socket.send("watch", topic="lobby")
        assert await socket.next() == {"op": "lobby", "seeks": []}

        posted = await seek(host, 201)
        assert [item["id"] for item in (await socket.next())["seeks"]] == [posted["id"]]
        await host.send(posted, "change_terms", clock=None)
        assert [item["clock"] for item in (await socket.next())["seeks"]] == [None]
        await watcher.send(posted, "join")
        assert (await socket.next())["seeks"] == []

        await socket.send("unwatch", topic="lobby")
        await socket.watch(posted)
        await seek(host, 201)
        await other.services.lobby.topic.refresh()
        await socket.send("hello")
        assert (await socket.next())["op"] == "problem"


async def test_a_live_seek_is_cancelled_when_its_posters_last_socket_closes(site, callers):
    host = await callers.sign_up(site)
    first, last = await host.socket(), await host.socket()
    live, untimed = await seek(host, 201), await seek(host, 201, {"game": "chess"})
    await first.connection.close()
    await site.pass_time(2000)
    assert (await host.view(live))["status"] == "waiting"

    await close(site, host, last)

    assert (await host.view(live))["outcome"]["reason"] == "cancelled"
    assert (await host.view(untimed))["status"] == "waiting"
    assert (await audit(host, live)).whole
    assert not await site.services.store.query("SELECT * FROM tethers")


async def test_a_seek_posted_with_no_socket_waits_unless_its_poster_watches_it(plain_site, callers):
    host = await callers.sign_up(plain_site)
    watched, unwatched = await seek(host, 201), await seek(host, 201)
    socket = await host.socket()
    await socket.watch(watched)

    await close(plain_site, host, socket)

    assert (await host.view(watched))["status"] == "aborted"
    assert (await host.view(unwatched))["status"] == "waiting"


async def test_a_seek_that_has_been_taken_outlives_its_posters_socket(plain_site, callers):
    host, taker = [await callers.sign_up(plain_site) for _ in range(2)]
    socket = await host.socket()
    taken, tidied = await seek(host, 201), await seek(host, 201)
    await taker.send(tidied, "join")
    await plain_site.installation.timekeeper.tidy()
    tethers = await plain_site.services.store.query("SELECT match_id FROM tethers")
    assert [row["match_id"] for row in tethers] == [taken["id"]]
    await taker.send(taken, "join")

    await close(plain_site, host, socket)

    assert (await host.view(taken))["status"] == "playing"


async def test_a_seek_pairs_only_at_the_size_of_table_that_it_names(plain_site, callers):
    other, *four = [await callers.sign_up(plain_site) for _ in range(5)]
    terms = {"game": "hearts", "table_size": 4}
    smaller = await seek(other, 201, {"game": "hearts"})

    found = [await seek(seeker, 200 if n else 201, terms) for n, seeker in enumerate(four)]

    assert len(smaller["seats"]) == 3
    assert [match["status"] for match in found] == ["waiting"] * 3 + ["playing"]
    assert set(players_of(found[-1])) == {seeker.id for seeker in four}
    assert (await seek(other, 422, terms | {"table_size": 5}))["code"] == "wrong_seat_count"
