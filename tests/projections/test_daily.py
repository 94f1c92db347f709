from datetime import date

from domain.runs.daily_words import Streak
from domain.time_controls import DAY_MS
from tests.support.analysis import rows_of
from tests.support.asking import current
from tests.support.log import void
from tests.support.runs import DAILY, guess_word, next_day, play_word, secret_of, today
from tests.support.sites import changed, running_site


async def table(site, caller, day, list="en", length=5, **query):
    page = await current(site, caller, f"/v1/daily/{list}/{day}", **query)
    return next(item for item in page["items"] if item["length"] == length)


async def standing(site, caller, **query):
    return (await current(site, caller, "/v1/me/daily/en", **query))["items"][1]


async def test_a_days_table_counts_first_tries_and_ranks_by_time_and_then_finish(site, callers):
    slow, quick, equal, lost, idle = [await callers.sign_up(site) for _ in range(5)]
    await play_word(site, slow, 2, ms=3000, **DAILY)
    won = await play_word(site, quick, 1, ms=1000, **DAILY)
    await play_word(site, equal, 2, ms=1000, **DAILY)
    await play_word(site, lost, 7, find=False, **DAILY)
    await play_word(site, lost, **DAILY)
    await play_word(site, idle, 1, find=False, **DAILY)
    await play_word(site, idle, list="en", length=5)

    found = await table(site, idle, today(site))

    assert (found["words"], found["players"], found["finds"]) == (None, 4, 3)
    assert found["guesses"] == {"2": 1, "3": 2}
    assert [row["player"]["id"] for row in found["fastest"]] == [quick.id, equal.id, slow.id]
    assert found["fastest"][0] == {
        "place": 1,
        "player": {"id": quick.id, "name": "player 2"},
        "match": won["id"],
        "elapsed_ms": 1000,
        "level": "medium",
        "guesses": 2,
        "head_start": False,
        "ended_at": site.time.ms - 1000,
    }
    assert found["you"]["status"] == "going"

    await void(site, won)

    found = await table(site, quick, today(site))
    assert (found["players"], found["guesses"], len(found["fastest"])) == (3, {"3": 2}, 2)
    assert (await standing(site, quick))["streak"] == {"current": 0, "best": 0}


async def test_only_ten_are_ranked_and_a_head_start_shows(plain_site, callers):
    site = plain_site
    for ms in range(11, 0, -1):
        member = await callers.sign_up(site)
        await play_word(site, member, 1, ms=ms, list="ja", length=4, daily=True, head_start=ms == 1)

    page = await current(site, member, f"/v1/daily/ja/{today(site)}")

    fastest = page["items"][1]["fastest"]
    assert [row["elapsed_ms"] for row in fastest] == list(range(1, 11))
    assert [(row["level"], row["head_start"]) for row in fastest[:2]] == [
        ("easy", True),
        ("easy", False),
    ]
    assert "EDICT" in page["attribution"]


async def test_a_find_on_a_later_try_shows_as_found_but_begins_no_streak(site, callers):
    member, seen = await callers.sign_up(site), []

    async def look():
        seen.append((await standing(site, member))["status"])

    await look()
    run = await member.create("hidden-word", settings=DAILY)
    await look()
    await member.send(run, "resign")
    await look()
    await play_word(site, member, 1, ms=500, **DAILY)
    await member.create("hidden-word", settings=DAILY)

    now = await standing(site, member)
    assert seen == ["not-yet", "going", "missed"]
    assert [now[n] for n in ("status", "attempt", "guesses", "elapsed_ms")] == ["found", 2, 2, 500]
    assert now["streak"] == {"current": 0, "best": 0}
    assert (await table(site, member, today(site)))["fastest"] == []


async def test_a_streak_needs_each_day_itself(site, callers):
    member, other = await callers.sign_up(site), await callers.sign_up(site)
    for _ in range(2):
        await play_word(site, member, **DAILY)
        await next_day(site)
    assert (await standing(site, member))["streak"] == {"current": 2, "best": 2}

    late = await play_word(site, member, 1, find=False, **DAILY)
    await next_day(site)
    await guess_word(site, member, late)
    await play_word(site, other, list="en", length=5, day=today(site, -1))
    assert (await standing(site, member))["streak"] == {"current": 0, "best": 2}
    yesterday = await table(site, member, today(site, -1))
    assert (yesterday["players"], yesterday["you"]["status"]) == (0, "found")

    await play_word(site, member, **DAILY)
    theirs = await current(site, other, f"/v1/players/{member.id}/daily/en")
    assert [item["streak"]["current"] for item in theirs["items"]] == [0, 1, 0]


def test_a_miss_ends_a_streak_at_once_and_an_earlier_day_changes_nothing():
    two = Streak().after(10, found=True).after(11, found=True)

    assert two.after(12, found=False) == Streak(12, 0, 2)
    assert two.after(10, found=False) == two


async def test_each_mode_has_tables_and_words_of_its_own(plain_site, callers):
    site, member = plain_site, await callers.sign_up(plain_site)
    run = await play_word(site, member, mode="two-words", **DAILY)
    day = today(site)
    await next_day(site)

    two, classic, dodge = [
        await table(site, member, day, mode=mode) for mode in ("two-words", "classic", "dodge")
    ]

    assert (two["words"], two["guesses"]) == (run["state"]["words"], {"2": 1})
    assert (len(classic["words"]), classic["players"], dodge["words"]) == (1, 0, [])


async def test_the_archive_is_public_to_yesterday_in_weeks_from_monday(settings, callers):
    launched = changed(settings, launch_date=date(2026, 12, 22))
    async with running_site(launched) as site:
        member, stranger = await callers.sign_up(site), callers.stranger(site)
        assert today(site) == "2026-12-25"
        word = await secret_of(site, await play_word(site, member, **DAILY))
        await site.pass_time(DAY_MS - site.time.ms % DAY_MS - 1)
        assert (await stranger.get("/v1/daily/en"))["items"][0]["day"] == "2026-12-24"
        await next_day(site, 9)

        first = await stranger.get("/v1/daily/en", limit=7)
        rest = await stranger.get("/v1/daily/en", cursor=first["next"])
        january = await stranger.get("/v1/daily/ja", month="2027-01", sort="day:asc")
        public = await table(site, stranger, "2026-12-25")
        printed = await rows_of(site, "daily_words")

    assert first["months"] == [
        {"month": "2027-01", "weeks": [[*[None] * 4, "2027-01-01", "2027-01-02", None]]},
        {
            "month": "2026-12",
            "weeks": [
                [*(f"2026-12-{day}" for day in range(28, 32)), None, None, None],
                [*[None] * 6, "2026-12-27"],
            ],
        },
    ]
    assert [item["day"][-2:] for item in rest["items"]] == ["26", "25", "24", "23", "22"]
    assert (rest["items"][1]["words"]["5"], rest["next"]) == ([word], None)
    assert [item["day"] for item in january["items"]] == ["2027-01-01", "2027-01-02"]
    assert (first["attribution"], "EDICT" in january["attribution"]) == (None, True)
    assert all(bool(row["attribution"]) == (row["list"] == "ja") for row in printed)
    assert (public["words"], public["finds"], public["fastest"]) == ([word], 1, None)


async def test_each_bad_request_is_refused_by_name(plain_site, callers):
    site, member = plain_site, await callers.sign_up(plain_site)
    for path, query, status, code in (
        ("xx", {}, 404, "unknown_list"),
        ("pop", {"mode": "dodge"}, 400, "invalid_field"),
        ("en", {"sort": "word"}, 400, "unknown_sort"),
        ("en", {"cursor": "x"}, 400, "bad_cursor"),
        ("en", {"month": "2026-13"}, 400, "invalid_field"),
        ("en/2026-02-30", {}, 404, "unknown_day"),
        ("en/20261225", {}, 404, "unknown_day"),
        (f"en/{today(site, 1)}", {}, 404, "future_day"),
        (f"en/{today(site, -1)}", {}, 404, "before_launch"),
    ):
        assert (await member.get(f"/v1/daily/{path}", status, **query))["code"] == code, path
    for path in (f"daily/en/{today(site)}", "me/daily/en"):
        await callers.stranger(site).get(f"/v1/{path}", 401)
