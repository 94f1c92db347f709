"""Embed tokens, the origins that may frame `/embed`, and the summary."""

import html
import json
import re

import pytest

from tests.support.accounts import give_ruling
from tests.support.asking import current, delete
from tests.support.callers import Caller
from tests.support.log import whole_log
from tests.support.matches import duel
from tests.support.sites import running_site

TOKENS, EMBEDDING, SUMMARY = (
    "/v1/operator/embed-tokens",
    "/v1/operator/embedding",
    "/v1/embed/summary",
)


async def mint(operator, **terms):
    return (await operator.post(TOKENS, terms, 201))["token"]


async def list_origins(operator, *origins, status=200):
    return (await operator.request("PATCH", EMBEDDING, status, json={"origins": origins})).json()


async def framed(callers, site, token):
    return await callers.http.get(f"{site.url}/embed", params={"token": token})


async def scope_shown(callers, site, token):
    page = await framed(callers, site, token)
    scope = json.loads(html.unescape(re.search(r'data-facts="(.*?)"', page.text)[1]))["scope"]
    assert page.status_code == (200 if scope else 401)
    return scope


async def test_a_token_ends_by_its_expiry_or_by_a_new_epoch(site, callers):
    operator = await callers.operator(site)
    brief, lasting = await mint(operator, lasts_ms=1000), await mint(operator, scope="data")
    site.time.ms += 999
    assert await scope_shown(callers, site, brief) == "board"

    site.time.ms += 1
    assert await scope_shown(callers, site, brief) is None
    assert await scope_shown(callers, site, lasting) == "data"
    listed = (await operator.get(TOKENS, sort="expires:asc"))["items"]
    assert [item["status"] for item in listed] == ["expired", "open"]

    assert (await delete(operator, TOKENS))["epoch"] == 2
    assert await scope_shown(callers, site, lasting) is None
    await Caller(callers, site.url, None, lasting).get(SUMMARY, 404)
    assert await scope_shown(callers, site, await mint(operator)) == "board"


async def test_a_token_outlasts_a_restart_and_is_in_no_event(default_settings, callers):
    async with running_site(default_settings) as site:
        operator = await callers.operator(site)
        token = await mint(operator)
        await list_origins(operator, "https://club.example.org")
        await delete(operator, TOKENS)
        later = await mint(operator)
        acts = (await current(site, operator, "/v1/operator/acts"))["items"]

        assert [(act["type"], act["by"]) for act in acts[:3]] == [
            (type, "token")
            for type in ("embed_token_minted", "embed_epoch_began", "embed_origins_listed")
        ]
        assert later.partition(".")[2] not in await whole_log(site)

    async with running_site(default_settings) as site:
        assert await scope_shown(callers, site, later) == "board"
        assert await scope_shown(callers, site, token) is None


async def test_a_repeated_request_mints_no_second_token_and_shows_none(plain_site, callers):
    operator, key = await callers.operator(plain_site), {"Idempotency-Key": "once"}

    first, again = [await operator.post(TOKENS, {}, 201, key) for _ in range(2)]

    assert (again["id"], again["token"]) == (first["id"], None)
    assert len((await operator.get(TOKENS))["items"]) == 1


async def test_nothing_but_a_whole_embed_token_opens_the_page_or_the_summary(plain_site, callers):
    operator, member = await callers.operator(plain_site), await callers.sign_up(plain_site)
    data, board = await mint(operator, scope="data"), await mint(operator)
    spliced = f"{data.partition('.')[0]}.{board.partition('.')[2]}"
    others = [member.token, operator.token, spliced, data[:-1], f"{data}A", data.partition(".")[0]]

    for token in (*others, "", "sse_", "sse_é.\0", data.removeprefix("sse_")):
        assert await scope_shown(callers, plain_site, token) is None
    for token in (*others, board):
        refusal = await Caller(callers, plain_site.url, None, token).get(SUMMARY, 404, limit="no")
        assert refusal["code"] == "no_summary"
    await callers.stranger(plain_site).get(SUMMARY, 401)


async def test_only_listed_origins_may_frame_the_embed_and_nothing_else(plain_site, callers):
    operator = await callers.operator(plain_site)
    token = await mint(operator)

    async def ancestors(path):
        page = await callers.http.get(plain_site.url + path, params={"token": token})
        return page.headers["content-security-policy"].rpartition("frame-ancestors ")[2]

    assert await ancestors("/embed") == "'none'"
    await list_origins(operator, "HTTPS://Club.Example.org:443/", "http://localhost:8080")

    assert await ancestors("/embed") == "https://club.example.org http://localhost:8080"
    for path in ("/", "/operator", "/players", "/docs"):
        assert await ancestors(path) == "'none'"


async def test_what_is_no_origin_is_refused_and_changes_nothing(plain_site, callers):
    operator = await callers.operator(plain_site)
    bad = ["*", "https://*.example.org", "example.org", "https://example.org/page", "data:"]
    bad += ["https://a.org; script-src *", "https://a.org\r\nX: y", "http://a.org:70000", ""]

    for origin in bad:
        refusal = await list_origins(operator, "https://example.org", origin, status=422)
        assert refusal["code"] == "bad_origin"
    assert (await operator.get(EMBEDDING))["origins"] == []


@pytest.mark.parametrize("name", ["PLAYER 1", "nobody"])
async def test_the_summary_holds_finished_listed_matches_and_no_ids(site, callers, name):
    first, second, _playing = await callers.seated(site, "chess")
    await duel(first, second)
    site.time.ms += 1
    await duel(first, second, None, "chess")
    unlisted = (await duel(first, second, 1, "hex"))["match"]
    operator = await callers.operator(site)
    await give_ruling(operator, unlisted, "unlist")
    reader = Caller(callers, site.url, None, await mint(operator, scope="data"))

    summary = await current(site, reader, SUMMARY, player=name)

    assert summary["counts"] == {"matches": 2, "games": {"gomoku": 1, "chess": 1}}
    assert [(r["game"], r["players"], r["outcome"]["winners"]) for r in summary["recent"]] == [
        ("chess", ["player 1", "player 2"], []),
        ("gomoku", ["player 1", "player 2"], [0]),
    ]
    assert not re.search(r"[0-9a-f]{8}-[0-9a-f]{4}", json.dumps(summary))
    if name == "nobody":
        assert summary["player"] is None
    else:
        record = summary["player"]
        assert [record[key] for key in ("name", "won", "lost", "drawn")] == ["player 1", 1, 1, 1]
        assert record["recent"] == summary["recent"]
