from domain.refusals import Unavailable
from gateway.routes import feed as route
from tests.support.analysis import feed
from tests.support.log import void
from tests.support.matches import duel


async def test_the_feed_is_every_matchs_entries_in_log_order_and_nothing_else(site, callers):
    host, guest, running = await callers.seated(site)
    ended = (await duel(host, guest))["match"]
    moved = await host.send(running, "move", move="h8", expect=running["version"])
    head = await void(site, ended)

    lines, end = await feed(guest)

    positions = [line.pop("position") for line in lines]
    assert positions == sorted(set(positions))
    assert positions[-1] == moved["position"] < head <= end
    public = [
        {name: part for name, part in entry.items() if name != "opened"}
        for match in (running, ended)
        for entry in await host.entries(match)
    ]
    assert sorted(lines, key=lambda line: line["event"]["match"] == ended["id"]) == public


async def test_going_on_from_each_end_neither_skips_nor_repeats(site, callers):
    reader, other = await callers.sign_up(site), await callers.sign_up(site)
    read, after = [], 0
    for _ in range(3):
        await duel(reader, other)
        await callers.sign_up(site)
        while (page := await feed(reader, after=after, limit=4))[1] != after:
            assert len(page[0]) <= 4
            read, after = read + page[0], page[1]

    assert read == (await feed(reader))[0]
    assert sum(line["event"]["type"] == "match_ended" for line in read) == 3


async def test_a_feed_that_loses_the_store_still_ends_where_it_got_to(
    plain_site, callers, monkeypatch
):
    reader, _, _ = await callers.seated(plain_site)
    whole, _ = await feed(reader)
    store = plain_site.services.store
    really = store.batch

    async def failing(after, *types, **options):
        if after >= whole[1]["position"]:
            raise Unavailable("store_away", "A test took it away.")
        return await really(after, *types, **options)

    monkeypatch.setattr(route, "PAGE", 1)
    monkeypatch.setattr(store, "batch", failing)

    assert await feed(reader) == (whole[:2], whole[1]["position"])


async def test_the_feed_is_private_and_refuses_a_position_that_the_log_lacks(plain_site, callers):
    reader = await callers.sign_up(plain_site)

    await callers.stranger(plain_site).get("/v1/feed", 401)
    assert (await reader.get("/v1/feed", 422, after=10**9))["code"] == "beyond_head"
    assert (await reader.get("/v1/feed", 400, after=-1))["code"] == "invalid_field"
