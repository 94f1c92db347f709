"""Asking for the analysis of a backgammon match, its queue, and what analysts then see."""

import asyncio
from functools import partial

import pytest

from domain.aids import analysis
from tests.support.analysis import rows_of
from tests.support.file_samples import SHORT_MATCH
from tests.support.log import whole_log
from tests.support.matches import play_backgammon
from tests.support.sites import running_site
from workers.analysis.worker import AnalysisWorker
from workers.bots.thinker import Thinker

pytest.importorskip("bgsage")

VIEWS = ("analyses", "analysed_decisions", "analysed_rolls")


def at(match):
    return f"/v1/matches/{match['id']}/analysis"


async def imported(caller, number=0):
    content = SHORT_MATCH.replace("Anna", f"Anna{number}")
    sent = await caller.request("POST", "/v1/imports?game=backgammon", 201, content=content)
    return sent.json()["items"][0]


def worker(site, maker="workers.analysis.judge:thinker"):
    services = site.services
    judge = Thinker(maker, "2ply/2ply")
    return AnalysisWorker(services.store, services.live, services.aids.analyses, judge)


@pytest.mark.slow
async def test_a_match_is_analysed_once_across_a_restart_and_analysts_see_it(settings, callers):
    async with running_site(settings) as site:
        me, other = await callers.sign_up(site), await callers.sign_up(site)
        match = await imported(me)
        assert (await me.get(at(match)))["status"] == "none"
        asked = await asyncio.gather(me.post(at(match), {}), other.post(at(match), {}))
        assert [answer["status"] for answer in asked] == ["running"] * 2
        cut_short = asyncio.create_task(worker(site).catch_up())
        await asyncio.sleep(0.1)
        cut_short.cancel()
        await asyncio.wait([cut_short])

    async with running_site(settings) as site:
        await worker(site).catch_up()
        found = await other.at(site).post(at(match), {})

        assert await site.services.aids.analyses.waiting() == []
        log = await whole_log(site)
        assert (log.count('"analysis_requested"'), log.count('"analysis_finished"')) == (1, 1)
        counted = [each for each in found["decisions"] if each["counted"]]
        made = [(each["seat"], each["played"], each["best"]) for each in counted if each["mark"]]
        assert made == [(1, "6/2 6/4", "8/4 6/4"), (0, "double", "no double"), (1, "pass", "take")]
        own = [each["loss"] for each in counted if each["seat"] == 1]
        assert found["seats"][1]["error_rate"] == pytest.approx(1000 * sum(own) / len(own), abs=0.1)
        assert [roll["seat"] for roll in found["rolls"]] == [0, 1]

        read = partial(rows_of, site, order="1, 2, 3")
        seats, decisions, rolls = before = [await read(view) for view in VIEWS]
        assert [row["error_rate"] for row in seats] == [s["error_rate"] for s in found["seats"]]
        assert [row["loss"] for row in decisions] == [d["loss"] for d in found["decisions"]]
        assert [row["luck"] for row in rolls] == [roll["luck"] for roll in found["rolls"]]
        projection = next(each for each in site.services.projections if each.name == "analyses")
        await site.installation.rebuilder.rebuild([projection])
        assert [await read(view) for view in VIEWS] == before


async def test_every_roll_play_and_cube_action_of_a_played_match_is_judged(plain_site, callers):
    players = [await callers.sign_up(plain_site) for _ in range(2)]
    match = await play_backgammon(players, 8)
    await players[0].post(at(match), {})

    await worker(plain_site).catch_up()

    found = await players[1].get(at(match))
    events = [entry["event"] for entry in await players[0].entries(match)]
    acts = ("move_played", "double_offered", "double_taken")
    made = [
        (e["version"], e["seat"]) for e in events if e["type"] in acts and e["data"].get("move", 1)
    ]
    judged = [(d["version"], d["seat"]) for d in found["decisions"] if d["played"] != "no double"]
    assert judged == made
    assert [r["dice"] for r in found["rolls"]] == [
        e["data"]["dice"] for e in events if e["type"] == "dice_rolled"
    ]


async def test_only_a_backgammon_match_that_has_ended_is_analysed(plain_site, callers, monkeypatch):
    host, _, rated = await callers.seated(plain_site, "backgammon")
    watcher = await callers.sign_up(plain_site)
    friendly = await host.create("backgammon", seats=["me", "me"])

    for caller in (host, watcher):
        assert (await caller.post(at(rated), {}, 409))["code"] == "rated_match_running"
        assert (await caller.get(at(rated), 409))["code"] == "rated_match_running"
    assert (await host.post(at(friendly), {}, 409))["code"] == "not_finished"
    assert (await host.post(at(await host.create("chess")), {}, 422))["code"] == "not_in_this_game"
    await host.send(rated, "abandon")
    assert (await host.post(at(rated), {}, 422))["code"] == "nothing_to_analyse"
    monkeypatch.setattr(analysis, "MAX_MOVES", 1)
    assert (await host.post(at(await imported(host)), {}, 422))["code"] == "too_long_to_analyse"


async def test_the_queue_is_bounded_for_each_and_for_all(plain_site, callers, monkeypatch):
    monkeypatch.setattr(analysis, "MAX_QUEUED", 4)
    me, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    matches = [await imported(me, number) for number in range(5)]

    assert [(await me.post(at(match), {}))["ahead"] for match in matches[:3]] == [0, 1, 2]
    assert (await me.post(at(matches[3]), {}, 409))["code"] == "too_many_analyses"
    assert (await other.post(at(matches[3]), {}))["status"] == "queued"
    assert (await other.post(at(matches[4]), {}, 503))["code"] == "analysis_queue_full"
    assert (await other.post(at(matches[1]), {}))["ahead"] == 1


async def test_a_failure_frees_the_queue_and_can_be_asked_for_again(plain_site, callers):
    me = await callers.sign_up(plain_site)
    match = await imported(me)
    await me.post(at(match), {})

    await worker(plain_site, "workers.analysis.judge:no_such_engine").catch_up()

    found = await me.get(at(match))
    assert (found["status"], found["failure"]) == ("failed", "engine_failed")
    assert (await me.post(at(match), {}))["status"] == "running"
