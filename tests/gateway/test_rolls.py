"""The dice roller."""

import asyncio

import pytest

from tests.support.sites import running_site


async def roll(caller, status=201, headers=None, **body):
    return await caller.post("/v1/dice/rolls", body, status, headers)


async def test_a_stranger_rolls_and_nothing_is_stored(plain_site, callers):
    stranger, before = callers.stranger(plain_site), await plain_site.services.store.position()

    rolls = [await roll(stranger, dice=10, sides=4) for _ in range(20)]

    assert {face for each in rolls for face in each["faces"]} == {1, 2, 3, 4}
    first = rolls[0]
    assert (len(first["faces"]), first["total"], first["number"]) == (10, sum(first["faces"]), None)
    table = await stranger.get("/v1/dice/odds", dice=10, sides=4)
    assert {"total": first["total"], "odds": first["odds"]} in table["totals"]
    assert await plain_site.services.store.position() == before


async def test_the_odds_of_one_total_are_exact_fractions(plain_site, callers):
    odds = await callers.stranger(plain_site).get("/v1/dice/odds", dice=2, sides=6, total=7)

    assert odds["totals"] == [
        {"total": 7, "odds": {"exactly": "1/6", "at_least": "7/12", "at_most": "7/12"}}
    ]


async def test_dice_that_are_not_on_offer_are_refused_by_name(plain_site, callers):
    stranger = callers.stranger(plain_site)
    for name, value in ("dice", 0), ("dice", 11), ("sides", 7), ("sides", "²"), ("faces", 6):
        assert name in (await roll(stranger, 400, **{name: value}))["detail"]
        assert name in (await stranger.get("/v1/dice/odds", 400, **{name: value}))["detail"]
    impossible = await stranger.get("/v1/dice/odds", 422, dice=2, total=13)
    assert impossible["detail"] == "2d6 shows a total from 2 to 12."


async def test_a_member_has_their_last_100_rolls_and_the_statistics_of_those(plain_site, callers):
    member, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    await roll(member, sides=100)
    made = [await roll(member, dice=2) for _ in range(99)] + [await roll(member, sides=4)]

    first = await member.get("/v1/me/rolls", limit=60)
    second = await member.get("/v1/me/rolls", limit=60, cursor=first["next"])

    kept = [each | {"position": None} for each in first["items"] + second["items"]]
    assert (kept, second["next"]) == ([each | {"position": None} for each in made[::-1]], None)
    statistics, sixes = first["statistics"], [f for each in made[:-1] for f in each["faces"]]
    assert statistics["count"] == 100
    assert statistics["mean"] == pytest.approx(sum(each["total"] for each in made) / 100)
    assert [die["sides"] for die in statistics["by_die"]] == [4, 6]
    assert statistics["by_die"][1] == {
        "sides": 6,
        "count": 198,
        "mean": pytest.approx(sum(sixes) / 198),
        "frequencies": [sixes.count(face) for face in range(1, 7)],
    }
    best = (await member.get("/v1/me/rolls", sort="total", limit=1))["items"][0]
    assert best["total"] == max(each["total"] for each in made)
    empty = {"items": [], "next": None, "statistics": {"count": 0, "mean": None, "by_die": []}}
    assert await other.get("/v1/me/rolls") == empty


async def test_a_repeat_under_one_key_is_the_same_roll_at_any_gateway(site, callers):
    member, key = await callers.sign_up(site), {"Idempotency-Key": "lucky"}
    async with running_site(site.settings, site.time) as other:
        both = (roll(each, 201, key, dice=10) for each in (member, member.at(other)))
        first, again = await asyncio.gather(*both)

    assert first == again
    assert (await roll(member, 422, key, dice=9))["code"] == "id_reused"
    assert (await member.get("/v1/me/rolls"))["statistics"]["count"] == 1
