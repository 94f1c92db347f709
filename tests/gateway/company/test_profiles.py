import asyncio

import pytest

from domain.time_controls import DAY_MS
from tests.support.asking import call, every_page
from tests.support.log import whole_log

PROFILE = "/v1/me/profile"


async def test_a_change_touches_only_the_fields_that_it_names_and_null_clears_one(site, callers):
    member = await callers.sign_up(site)
    about = {"country": "pt", "time_zone": "europe/lisbon", "bio": " One\r\ntwo <b> "}
    await call(member, "PATCH", PROFILE, about | {"days_off": ["sunday", "monday"]})

    await call(member, "PATCH", PROFILE, {"country": None})

    profile = await member.get(PROFILE)
    assert (profile["country"], profile["time_zone"]) == (None, "Europe/Lisbon")
    assert (profile["bio"], profile["days_off"]) == ("One\ntwo <b>", ["monday", "sunday"])


async def test_a_bad_field_is_refused_by_name_and_nothing_changes(plain_site, callers):
    member = await callers.sign_up(plain_site)
    week = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
    for change, status, code in [
        ({"country": "ZZ"}, 422, "unknown_country"),
        ({"time_zone": "../../etc/passwd"}, 422, "unknown_time_zone"),
        ({"days_off": week}, 422, "too_many_days_off"),
        ({"bio": "a\0b"}, 422, "bad_text"),
        ({"bio": "a" * 501}, 400, "invalid_field"),
        ({"name": "new"}, 400, "unknown_field"),
    ]:
        refused = await call(member, "PATCH", PROFILE, {"country": "PT"} | change, status)
        assert refused["code"] == code

    assert (await member.get(PROFILE))["country"] is None
    assert (await call(member, "PATCH", PROFILE, {"days_off": week[:6]}))["days_off"] == week[:6]


async def test_a_bio_is_in_no_event_and_replacing_it_erases_it(plain_site, callers):
    member = await callers.sign_up(plain_site)
    for bio, kept in [("first words", 1), ("other words", 1), ("other words", 1), (" ", 0)]:
        await call(member, "PATCH", PROFILE, {"bio": bio})
        rows = await plain_site.services.store.query("SELECT text FROM texts")
        assert [row["text"] for row in rows] == [bio] * kept

    assert "words" not in await whole_log(plain_site)


async def test_others_see_only_what_is_public(plain_site, callers):
    member, other = await callers.sign_up(plain_site, name="Ada"), await callers.sign_up(plain_site)
    about = {"country": "PT", "bio": "Hello", "time_zone": "Asia/Tokyo", "days_off": ["sunday"]}
    await call(member, "PATCH", PROFILE, about)
    await plain_site.project()

    assert await other.get(f"/v1/players/{member.id}") == {
        "id": member.id,
        "name": "Ada",
        "country": "PT",
        "bio": "Hello",
        "joined_at": plain_site.time.ms,
        "online": False,
        "rating": None,
        "xp": 150,
        "level": 3,
    }
    assert (await other.get("/v1/players/nobody", 404))["code"] == "unknown_player"


async def test_time_away_is_booked_once_under_one_key_and_clearing_refunds_it(plain_site, callers):
    member, now = await callers.sign_up(plain_site), plain_site.time.ms
    body, key = {"start": now + DAY_MS, "end": now + 3 * DAY_MS}, {"Idempotency-Key": "trip"}

    first, again = await asyncio.gather(*(member.post("/v1/me/away", body, 201, key) for _ in "12"))

    assert first["away"] == again["away"] == [{"id": first["id"], **body, "days": 2}]
    assert first["away_days_left"] == 1
    cleared = await call(member, "DELETE", f"/v1/me/away/{first['id']}")
    assert (cleared["away"], cleared["away_days_left"]) == ([], 3)
    await call(member, "DELETE", f"/v1/me/away/{first['id']}", status=404)


async def test_requests_at_once_cannot_take_more_than_three_days(site, callers):
    member, now = await callers.sign_up(site), site.time.ms
    days = [{"start": now + n * DAY_MS, "end": now + (n + 1) * DAY_MS} for n in range(6)]

    answers = await asyncio.gather(*(member.request("POST", "/v1/me/away", json=d) for d in days))

    assert sorted(answer.status_code for answer in answers) == [201] * 3 + [422] * 3


@pytest.mark.parametrize("tie", ["buddies", "ignores"])
async def test_a_tie_is_one_sided_and_lasts_until_it_is_removed(plain_site, callers, tie):
    owner, *others = [await callers.sign_up(plain_site) for _ in range(4)]
    for other in [*others, others[0]]:
        plain_site.time.ms += 1
        await call(owner, "PUT", f"/v1/me/{tie}/{other.id}")

    for _ in range(2):
        await call(owner, "DELETE", f"/v1/me/{tie}/{others[1].id}")

    listed = await every_page(owner, f"/v1/me/{tie}", limit=1)
    assert [member["id"] for member in listed] == [others[2].id, others[0].id]
    assert (await others[0].get(f"/v1/me/{tie}"))["items"] == []


async def test_nobody_is_both_a_buddy_and_ignored(plain_site, callers):
    owner, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    for now, before in [("buddies", "ignores"), ("ignores", "buddies"), ("buddies", "ignores")]:
        await call(owner, "PUT", f"/v1/me/{now}/{other.id}")

        assert len((await owner.get(f"/v1/me/{now}"))["items"]) == 1
        assert (await owner.get(f"/v1/me/{before}"))["items"] == []


async def test_a_tie_is_with_another_person_and_there_is_a_limit(plain_site, callers, monkeypatch):
    monkeypatch.setattr("domain.ties.MAX_TIES", 1)
    owner, first, second = [await callers.sign_up(plain_site) for _ in range(3)]
    bot = (await owner.get("/v1/players", bot=True))["items"][0]["id"]
    await call(owner, "PUT", f"/v1/me/buddies/{first.id}")

    for id, code in [(owner.id, "yourself"), (bot, "player_is_bot"), (second.id, "too_many_ties")]:
        assert (await call(owner, "PUT", f"/v1/me/buddies/{id}", status=422))["code"] == code


async def test_a_member_learns_which_of_their_own_lists_somebody_is_on(plain_site, callers):
    me, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    assert await me.get(f"/v1/me/ties/{other.id}") == {"tie": None}

    for tie in ("buddies", "ignores"):
        await me.request("PUT", f"/v1/me/{tie}/{other.id}", 200)

        assert await me.get(f"/v1/me/ties/{other.id}") == {"tie": tie}
        assert await other.get(f"/v1/me/ties/{me.id}") == {"tie": None}
