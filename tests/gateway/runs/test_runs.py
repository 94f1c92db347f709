import asyncio
from datetime import date

import pytest

from domain.runs.calendar import DayClosed
from domain.runs.editions import day_at, end_of
from domain.runs.keeping import MAX_KEPT_RUNS
from domain.runs.state import RACE_LIMIT_MS
from scoresheet.settings import CannotStartError
from tests.support.runs import DAILY, secret_of
from tests.support.sites import changed, running_site


async def closed_days(site):
    await site.installation.close_days()
    return [day.read(DayClosed) for day in await site.services.store.read_all("closings/daily")]


async def test_everyone_gets_one_word_a_day_on_every_gateway(site, callers):
    first, second = await callers.sign_up(site), await callers.sign_up(site)
    today = await first.create("hidden-word", settings=DAILY)
    async with running_site(site.settings, site.time) as other:
        also = await second.at(other).create("hidden-word", settings=DAILY | {"strict": True})
    site.time.ms = end_of(day_at(site.time.ms))
    tomorrow = await first.create("hidden-word", settings=DAILY)

    words = [await secret_of(site, run) for run in (today, also, tomorrow)]

    assert words[0] == words[1] != words[2]
    assert [run["state"]["day"] for run in (today, tomorrow)] == ["2026-12-25", "2026-12-26"]


async def test_a_run_that_spans_midnight_keeps_its_word_and_its_day(plain_site, callers):
    site, player = plain_site, await callers.sign_up(plain_site)
    site.time.ms = end_of(day_at(site.time.ms)) - 1000
    run = await player.create("hidden-word", settings=DAILY)
    word = await secret_of(site, run)
    run = await player.move(run, "fjord")
    site.time.ms += 2000

    run = await player.move(run, word)

    assert (run["outcome"]["reason"], run["state"]["day"]) == ("solved", "2026-12-25")
    (closed,) = await closed_days(site)
    assert (closed.day, closed.answers["hidden-word"]["en"]["5"]["classic"]) == (
        run["state"]["day"],
        [word],
    )


async def test_asking_for_a_daily_word_again_resumes_it_until_it_is_over(site, callers):
    player = await callers.sign_up(site)
    at_once = await asyncio.gather(
        *(player.create("hidden-word", settings=DAILY) for _ in range(5))
    )
    assert len({run["id"] for run in at_once}) == 1
    run = await player.move(at_once[0], "fjord")

    async def ask():
        body = {"game": "hidden-word", "settings": DAILY | {"strict": True}}
        return await player.post("/v1/matches", body, 201, {"Idempotency-Key": "again"})

    assert (await ask())["state"]["rows"] == run["state"]["rows"]
    await player.send(run, "resign")

    assert (await ask())["id"] == run["id"]
    retry = await player.create("hidden-word", settings=DAILY)
    assert (retry["state"]["attempt"], retry["state"]["rows"]) == (2, [])


async def test_only_the_twenty_runs_touched_last_stay_resumable(plain_site, callers):
    player, runs = await callers.sign_up(plain_site), []
    for _ in range(MAX_KEPT_RUNS):
        plain_site.time.ms += 1
        runs.append(await player.create("hidden-word"))
    await player.send(runs[5], "resign")
    await player.create("hidden-word")
    await player.move(runs[0], "fjord")

    await player.create("hidden-word")

    statuses = [(await player.view(run))["status"] for run in runs[:3]]
    assert statuses == ["playing", "expired", "playing"]


async def test_past_days_can_be_played_back_to_the_launch(default_settings, callers):
    settings = changed(default_settings, launch_date=date(2026, 12, 23))
    async with running_site(settings) as site:
        player = await callers.sign_up(site)

        async def play(day, status):
            return await player.create("hidden-word", status, settings={"day": day})

        assert (await play("2026-12-22", 422))["code"] == "before_launch"
        assert (await play("2026-12-26", 422))["code"] == "future_day"
        word = await secret_of(site, await play("2026-12-23", 201))
        days = await closed_days(site)
        assert [closed.day for closed in days] == ["2026-12-23", "2026-12-24"]
        assert days[0].answers["hidden-word"]["en"]["5"]["classic"] == [word]
        assert await closed_days(site) == days

    moved = changed(settings, launch_date=date(2026, 12, 24))
    with pytest.raises(CannotStartError, match="began on 2026-12-23"):
        async with running_site(moved):
            pass


async def test_a_countdown_is_over_on_the_next_read_with_no_timekeeper(plain_site, callers):
    player = await callers.sign_up(plain_site)
    run = await player.create("hidden-word", settings={"countdown": "rabbit"})
    run = await player.move(run, "fjord")
    plain_site.time.ms += 60_000
    await plain_site.services.store.execute("UPDATE heartbeats SET at = ?", plain_site.time.ms)

    seen = await player.view(run)

    assert (seen["outcome"]["reason"], len(seen["state"]["rows"])) == ("time", 1)


async def test_the_timekeeper_ends_a_countdown_too(plain_site, callers):
    player = await callers.sign_up(plain_site)
    run = await player.create("hidden-word", settings={"countdown": "rabbit"})
    await player.move(run, "fjord")
    await plain_site.pass_time(60_000)
    assert (await player.entries(run))[-1]["event"]["data"]["reason"] == "time"


async def test_a_race_by_link_goes_on_when_one_racer_runs_out_of_time(plain_site, callers):
    site = plain_site
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    race = await host.create("hidden-word", seats=["me", "link"])
    race = (await guest.send(race, "join", link=race["seats"][1]["link"]))["match"]
    await host.send(race, "start", expect=race["version"])
    await site.pass_time(RACE_LIMIT_MS)
    race = (await guest.send(race, "start", expect=race["version"]))["match"]
    site.time.ms += 1

    race = await guest.move(race, await secret_of(site, race))

    assert race["outcome"]["winners"] == [1]
    assert [run["status"] for run in race["state"]["runs"]] == ["gave-up", "finished"]
    assert race["rated"] is False


async def test_two_seeks_for_a_solo_game_pair_into_a_race(plain_site, callers):
    seekers = [await callers.sign_up(plain_site) for _ in range(2)]
    posted, paired = [
        (await seeker.request("POST", "/v1/seeks", json={"game": "hidden-word"})).json()
        for seeker in seekers
    ]
    assert paired["id"] == posted["id"]
    assert paired["legal"]["decisions"] == [{"type": "start"}]


async def test_an_earlier_version_of_an_opened_run_shows_its_guesses(plain_site, callers):
    player, reader = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    run = await player.move(await player.create("hidden-word"), "fjord")

    async def guess_seen():
        return (await reader.view(run, at=run["version"]))["state"]["rows"][0]["guess"]

    assert await guess_seen() is None
    await player.send(run, "resign")
    assert await guess_seen() == "fjord"


async def test_a_paused_board_cannot_be_studied_at_an_earlier_version(plain_site, callers):
    player = await callers.sign_up(plain_site)
    run = await player.move(await player.create("hidden-word"), "fjord")
    await player.send(run, "pause")
    assert (await player.view(run, 422, at=run["version"]))["code"] == "run_paused"

    await player.send(run, "resume")
    assert (await player.view(run, at=run["version"]))["state"]["rows"] == run["state"]["rows"]
