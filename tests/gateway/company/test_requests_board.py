import asyncio
from dataclasses import replace
from itertools import product

from domain.refusals import Refused
from domain.requests_board import Actor, BoardRequest, move_request
from domain.time_controls import HOUR_MS
from tests.support.asking import call, every_page


async def ask(member, title="Add shogi", status=201, **fields):
    return await member.post("/v1/requests", {"kind": "feature", "title": title, **fields}, status)


async def move(member, request, to, status=200):
    return await member.post(f"/v1/requests/{request['id']}/moves", {"to": to}, status)


async def titles(site, member, **params):
    await site.project()
    return [item["title"] for item in await every_page(member, "/v1/requests", limit=2, **params)]


def test_these_are_all_the_moves_and_who_may_make_them():
    stages = ("open", "in_progress", "done", "dropped")
    actors = [Actor("asker"), Actor("claimant"), Actor("other"), Actor("operator", operator=True)]
    posted = BoardRequest("fix", "Title", "", actors[0], "normal", None, 0, 0)
    allowed = {}
    for stage, to, actor in product(stages, stages, actors):
        try:
            move_request(replace(posted, stage=stage, claimant=actors[1]), actor, to)
        except Refused:
            continue
        allowed.setdefault((stage, to), []).append(actor.id)

    assert allowed == {
        ("open", "in_progress"): ["asker", "claimant", "other", "operator"],
        ("in_progress", "done"): ["claimant", "operator"],
        ("open", "dropped"): ["asker", "operator"],
        ("in_progress", "dropped"): ["asker", "operator"],
        ("dropped", "open"): ["asker", "operator"],
    }


async def test_any_member_posts_and_any_other_reads_claims_and_finishes(plain_site, callers):
    asker, worker = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    request = await ask(asker, "Two\nlines", text="With <b>handicaps</b>.", effort="large")

    seen = await worker.get(f"/v1/requests/{request['id']}")
    assert (seen["title"], seen["text"]) == ("Two lines", "With <b>handicaps</b>.")
    assert (seen["asked_by"]["player"]["id"], seen["moves"]) == (asker.id, ["in_progress"])
    assert (await move(worker, request, "done", 409))["code"] == "no_such_move"
    await move(worker, request, "in_progress")
    assert (await move(asker, request, "done", 403))["code"] == "not_your_request"
    done = await move(worker, request, "done")
    assert (done["claimed_by"]["player"]["id"], done["moves"]) == (worker.id, [])
    assert (await ask(asker, " ", 422))["code"] == "bad_text"


async def test_a_claim_lapses_after_six_hours(site, callers):
    first, second = await callers.sign_up(site), await callers.sign_up(site)
    request = await move(first, await ask(first), "in_progress")
    site.time.ms += 6 * HOUR_MS - 1
    await move(second, request, "in_progress", 409)
    assert await titles(site, second, status="open") == []

    site.time.ms += 1

    assert await titles(site, second, status="open") == ["Add shogi"]
    assert await titles(site, second, status="in_progress") == []
    await move(first, request, "done", 409)
    assert (await move(second, request, "in_progress"))["claim_ends"] == site.time.ms + 6 * HOUR_MS


async def test_of_several_who_claim_at_once_one_wins(plain_site, callers):
    members = [await callers.sign_up(plain_site) for _ in range(5)]
    request = await ask(members[0])

    answers = await asyncio.gather(*(move(m, request, "in_progress", None) for m in members))

    assert [answer["status"] for answer in answers].count("in_progress") == 1


async def test_the_board_filters_and_sorts_by_priority_with_the_oldest_first(site, callers):
    asker, other = await callers.sign_up(site), await callers.sign_up(site)
    await ask(asker, "a", priority="low", effort="large")
    await ask(other, "b", kind="fix")
    raised = await ask(asker, "c", effort="small")
    await ask(asker, "d")
    path = f"/v1/requests/{raised['id']}"
    await call(other, "PATCH", path, {"priority": "low"}, 403)

    assert (await call(asker, "PATCH", path, {"priority": "high"}))["effort"] == "small"

    assert await titles(site, other) == list("dcba")
    assert await titles(site, other, sort="priority") == list("cbda")
    assert await titles(site, other, sort="effort") == list("acbd")
    assert await titles(site, other, kind="fix", asked_by=other.id) == ["b"]
    assert await titles(site, other, priority="high") == ["c"]


async def test_the_operator_may_post_and_may_move_anybodys_request(plain_site, callers):
    member, operator = await callers.sign_up(plain_site), await callers.operator(plain_site)
    request = await ask(member)
    for to in ("dropped", "open"):
        assert (await move(operator, request, to))["status"] == to
    await move(member, request, "in_progress")

    assert (await move(operator, request, "done"))["claimed_by"]["player"]["id"] == member.id
    assert (await ask(operator))["asked_by"] == {"player": None}
