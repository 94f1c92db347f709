"""Lists whose order moves while they are being read."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import orjson
import pytest

from tests.support.asking import current
from tests.support.matches import duel, play_moves

QUIET_MOVES = ["a1", "c2", "e1", "g2", "i1", "k2", "m1", "o2", "a5", "c6", "e5", "g6"]


def ids(page):
    return [item.get("id") or item["player"]["id"] for item in page["items"]]


async def play(players, match, moves):
    return await play_moves(players, match, QUIET_MOVES[match["moves"] :][:moves])


async def running_matches(players, counts):
    one, two = players
    return [
        await play(players, (await two.send(await one.create(), "join"))["match"], n)
        for n in counts
    ]


def rewritten(cursor, change):
    fields = change(orjson.loads(urlsafe_b64decode(cursor + "==")))
    return urlsafe_b64encode(orjson.dumps(fields)).decode().rstrip("=")


@pytest.mark.parametrize("sort", ["moves:asc", "moves:desc"])
async def test_a_match_whose_moves_pass_the_cursor_is_listed_once(site, callers, sort):
    players = one, _ = await callers.sign_up(site), await callers.sign_up(site)
    matches = await running_matches(players, [1, 2, 3, 3, 4, 5])
    at_the_start = ids(await current(site, one, "/v1/matches", sort=sort))

    page = await current(site, one, "/v1/matches", sort=sort, limit=2)
    found = page["items"]
    await one.send(await play(players, matches[0], 8), "resign")
    await running_matches(players, [3])
    while page["next"]:
        matches[1] = await play(players, matches[1], 4)
        page = await current(site, one, "/v1/matches", sort=sort, limit=2, cursor=page["next"])
        found += page["items"]

    assert [item["id"] for item in found] == at_the_start
    if sort == "moves:desc":
        assert [item["moves"] for item in found] == [5, 4, 3, 3, 10, 9]


async def test_filters_hold_for_matches_that_have_moved_since_the_first_page(site, callers):
    players = one, _ = await callers.sign_up(site), await callers.sign_up(site)
    ending, going_on, _ = await running_matches(players, [0, 1, 2])
    query = {"sort": "moves", "status": "playing", "player": one.id}
    cursor = (await current(site, one, "/v1/matches", limit=1, **query))["next"]

    await one.send(await play(players, ending, 3), "resign")
    await play(players, going_on, 3)

    assert ids(await current(site, one, "/v1/matches", cursor=cursor, **query)) == [going_on["id"]]


async def test_a_cursor_with_no_position_goes_on_from_its_row(site, callers):
    players = one, _ = await callers.sign_up(site), await callers.sign_up(site)
    least, middle, _ = await running_matches(players, [0, 1, 2])
    cursor = (await current(site, one, "/v1/matches", sort="moves", limit=1))["next"]

    plain = rewritten(cursor, lambda fields: fields[:4])
    page = await current(site, one, "/v1/matches", sort="moves", cursor=plain)

    assert ids(page) == [middle["id"], least["id"]]
    for position in (-1, 2**60, "7", None, 1.5):
        bad = rewritten(plain, lambda fields, last=position: [*fields, last])
        refusal = await current(site, one, "/v1/matches", 400, sort="moves", cursor=bad)
        assert refusal["code"] == "bad_cursor"


async def test_ladders_and_boards_list_each_player_once_while_matches_end(site, callers):
    players = [await callers.sign_up(site) for _ in range(5)]
    for stronger, player in enumerate(players):
        await duel(player, players[(stronger + 1) % 5], 0)
    await duel(players[0], players[4], 0)
    lists = [
        ("/v1/ladders/overall", {}),
        ("/v1/ladders/gomoku", {"sort": "rating:asc"}),
        ("/v1/boards/ip", {}),
        ("/v1/boards/ip", {"game": "gomoku", "period": "month"}),
        ("/v1/boards/xp", {}),
        ("/v1/boards/xp", {"game": "gomoku", "period": "month", "sort": "points:asc"}),
    ]
    reader = players[0]
    orders = [ids(await current(site, reader, path, **query)) for path, query in lists]
    firsts = [await current(site, reader, path, limit=2, **query) for path, query in lists]

    last = next(player for player in players if player.id == orders[0][-1])
    for other in players:
        if other is not last:
            await duel(last, other, 0)

    for (path, query), order, page in zip(lists, orders, firsts, strict=True):
        now = await current(site, reader, path, **query)
        assert ids(now) != order, path
        found = ids(page)
        while page["next"]:
            page = await current(site, reader, path, limit=2, cursor=page["next"], **query)
            found += ids(page)
            assert all(item in now["items"] for item in page["items"])
        assert found == order, path


@pytest.mark.parametrize("sort", ["queue", "queue:asc", "ended", "ended:asc"])
async def test_my_queue_lists_each_match_once_while_they_move_start_and_end(site, callers, sort):
    players = one, two = await callers.sign_up(site), await callers.sign_up(site)
    strangers_seek = await two.create()
    for _ in range(3):
        await duel(one, two)
    running = await running_matches(players, [0, 1, 2, 3, 0, 1])
    offer = await two.create(seats=["me", {"player": one.id}])
    await one.create(seats=["open", "open"])
    at_the_start = ids(await current(site, one, "/v1/me/matches", sort=sort))

    page = await current(site, one, "/v1/me/matches", sort=sort, limit=2)
    found = ids(page)
    assert found == at_the_start[:2]
    for match in (offer, strangers_seek):
        await one.send(match, "join")
    while page["next"]:
        site.time.ms += 1
        await one.send(running.pop(len(running) // 2), "resign")
        running = [await play(players, match, 1) for match in running]
        await duel(one, two)
        page = await current(site, one, "/v1/me/matches", sort=sort, limit=2, cursor=page["next"])
        found += ids(page)

    assert len(at_the_start) == 11
    assert sorted(found) == sorted(at_the_start)


async def test_a_match_that_leaves_my_queue_does_not_shift_the_others(site, callers):
    players = one, two = await callers.sign_up(site), await callers.sign_up(site)
    hosted = await one.create(seats=["open", "open"])
    await running_matches(players, [0, 0, 0])
    order = ids(await current(site, one, "/v1/me/matches"))
    first = await current(site, one, "/v1/me/matches", limit=1)

    for player in (two, await callers.sign_up(site)):
        await player.send(hosted, "join")
    rest = await current(site, one, "/v1/me/matches", cursor=first["next"])

    assert ids(first) + ids(rest) + [hosted["id"]] == order


async def test_my_queue_takes_a_plain_cursor_and_refuses_a_damaged_one(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    for _ in range(3):
        await duel(one, two)
    order = ids(await current(site, one, "/v1/me/matches"))
    keyset = (await current(site, one, "/v1/me/matches", limit=1))["next"].partition(".")[0]

    plain = rewritten(keyset, lambda fields: fields[:4])

    assert ids(await current(site, one, "/v1/me/matches", cursor=plain)) == order[1:]
    for bad in (f"{keyset}.é", f"{keyset}.A", ".AQ"):
        assert (await current(site, one, "/v1/me/matches", 400, cursor=bad))["code"] == "bad_cursor"
