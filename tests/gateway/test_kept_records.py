import asyncio

import pytest

from tests.support.asking import current, delete, put
from tests.support.chronicle import BOT
from tests.support.matches import audit, duel
from tests.support.playing import player_id

PATH = "/v1/operator/kept-records"


def record(name="Old Hand", member=None, won=4, **source):
    first = {"site": "First Site", "classes": [{"kind": "ordinary", "won": won, "lost": 2}]}
    second = {"site": "Second Site", "classes": [{"kind": "tournament", "drawn": 2}]}
    return {"name": name, "member": member and member.id, "sources": [first | source, second]}


async def replace(operator, entered, body, status=200):
    return await put(operator, f"{PATH}/{entered['id']}", body, status)


async def remove(operator, entered, status=200):
    return await delete(operator, f"{PATH}/{entered['id']}", status)


async def test_a_members_page_shows_snapshots_and_adds_the_games_up(site, callers):
    operator, one = await callers.operator(site), await callers.sign_up(site)
    await duel(one, await callers.sign_up(site))
    await operator.post(PATH, record(member=one), 201)

    page = await current(site, one, f"/v1/players/{one.id}/records")
    assert page["here"] == {"played": 1, "won": 1, "lost": 0, "drawn": 0}
    assert page["combined"] == {"played": 9, "won": 5, "lost": 2, "drawn": 2}
    elsewhere = page["elsewhere"]
    assert [source["totals"]["played"] for source in elsewhere["sources"]] == [6, 2]
    assert elsewhere["snapshot"]
    assert "ratings are never combined or converted" in elsewhere["notice"]
    narrowed = await one.get(f"/v1/players/{one.id}/records", here_only=True)
    assert (narrowed["elsewhere"], narrowed["combined"]) == (None, page["here"])


async def test_imported_xp_leads_the_board_unless_it_is_for_here_only_and_earns_no_ip(
    site, callers
):
    operator, one = await callers.operator(site), await callers.sign_up(site)
    entered = await operator.post(PATH, record(member=one), 201)
    assert entered["xp"] == 6 * 25 + 4 * 50 + 75
    await replace(operator, entered, record(member=one, won=5))
    await remove(operator, entered)

    xp = await current(site, one, f"/v1/players/{one.id}/xp")
    assert (xp["total"], xp["here"], xp["imported"], xp["level"]) == (575, 75, 500, 5)
    for query, points in (({}, 575), ({"here_only": True}, 75), ({"period": "month"}, 75)):
        assert (await one.get("/v1/boards/xp", **query))["items"][0]["points"] == points
    for table in ("/v1/boards/ip", "/v1/ladders/overall"):
        assert (await current(site, one, table))["items"] == []
    assert (await one.get(f"/v1/players/{one.id}/records"))["elsewhere"] is None


async def test_records_are_listed_and_each_act_names_the_operator(site, callers):
    operator, one = await callers.operator(site), await callers.sign_up(site)
    first = await operator.post(PATH, record("First"), 201)
    second = await operator.post(PATH, record("Second"), 201)
    await operator.post(PATH, record("=1+1 '%"), 201)
    await replace(operator, first, record("First", member=one))
    await remove(operator, second)

    page = await current(site, one, "/v1/kept-records", limit=1)
    rest = await one.get("/v1/kept-records", cursor=page["next"])
    assert [item["name"] for item in page["items"] + rest["items"]] == ["=1+1 '%", "First"]
    owned = (await one.get("/v1/kept-records", alone=False))["items"]
    assert owned == [await one.get(f"/v1/kept-records/{first['id']}")]
    assert owned[0]["member"]["id"] == one.id
    await one.get(f"/v1/kept-records/{second['id']}", 404)
    acts = [e for e in await site.services.store.follow(0) if e.kind == "kept"]
    assert [act.event["data"]["by"] for act in acts] == ["token"] * 5


async def test_a_name_or_a_member_has_one_record_and_a_repeat_makes_no_other(site, callers):
    operator, key = await callers.operator(site), {"Idempotency-Key": "once"}
    entered = await operator.post(PATH, record(), 201, key)
    assert (await operator.post(PATH, record(), 201, key))["id"] == entered["id"]
    assert (await operator.post(PATH, record("OLD  hand"), 409))["record"] == entered["id"]

    await remove(operator, entered)
    racing = (operator.request("POST", PATH, json=record()) for _ in range(2))
    assert sorted(answer.status_code for answer in await asyncio.gather(*racing)) == [201, 409]


@pytest.mark.parametrize("seat", [0, 1])
async def test_a_seat_that_bears_the_name_of_a_record_alone_makes_a_match_unrated(
    plain_site, callers, seat
):
    operator, other = await callers.operator(plain_site), await callers.sign_up(plain_site)
    namesake = await callers.sign_up(plain_site, name="old hand")
    players = (other, namesake) if seat else (namesake, other)
    entered = await operator.post(PATH, record("Old Hand"), 201)
    kept = (await duel(*players))["match"]
    await replace(operator, entered, record("Old Hand", member=namesake))
    owned = (await duel(*players))["match"]

    assert ((await other.view(kept))["unrated_because"], owned["unrated_because"]) == (
        "kept record",
        None,
    )
    listed = (await current(plain_site, other, "/v1/matches"))["items"]
    assert {item["id"]: item["rated"] for item in listed} == {kept["id"]: False, owned["id"]: True}
    ladder = (await current(plain_site, other, "/v1/ladders/overall"))["items"]
    assert [item["games"] for item in ladder] == [1, 1]
    assert (await audit(other, kept)).whole


async def test_only_the_operator_may_change_records(plain_site, callers):
    one, nothing = await callers.sign_up(plain_site), {"id": player_id(0)}

    await one.post(PATH, record(), 403)
    await replace(one, nothing, record(), 403)
    await remove(one, nothing, 403)


async def test_a_bad_record_is_refused_by_its_cause(plain_site, callers):
    operator = await callers.operator(plain_site)
    cases = [
        (record(won=-1), 400, "sources.0.classes.0.won"),
        (record(rating=1800), 400, "sources.0.rating"),
        (record(joined="2009-02-30"), 400, "sources.0.joined"),
        (record(site="a\0b"), 400, "sources.0.site"),
        (record(" "), 400, "name"),
        (record() | {"sources": []}, 400, "sources"),
        (record(site="second site"), 422, "twice"),
        (record(joined="2009-02-01", last_active="2008-02-01"), 422, "in order"),
        (record(last_active="2090-02-01"), 422, "today"),
        (record(joined="0209-02-01"), 422, "1970"),
        (record() | {"member": player_id(0)}, 422, "no player"),
        (record() | {"member": BOT}, 422, "bot"),
    ]
    for body, status, clue in cases:
        assert clue in (await operator.post(PATH, body, status))["detail"]
    assert (await remove(operator, {"id": "nothing"}, 404))["code"] == "unknown_record"
    reader = await callers.sign_up(plain_site)
    assert (await current(plain_site, reader, "/v1/kept-records"))["items"] == []
