"""One's own queue, what the game list leaves out, and spectating."""

import json

from domain.opinions import OPINION, MatchHidden, MatchShown, opinion_key
from domain.rulings import MatchRelisted, MatchUnlisted, ResultVoided
from tests.support.asking import current
from tests.support.log import record_events, rule
from tests.support.matches import finished


async def listed(caller, site, **filters):
    return [item["id"] for item in (await current(site, caller, "/v1/matches", **filters))["items"]]


async def test_my_queue_puts_what_needs_me_first(site, callers):
    me, other, over = await finished(callers, site)

    async def later(host, *seats, joiner=None):
        site.time.ms += 1
        match = await host.create(seats=list(seats))
        if joiner:
            await joiner.send(match, "join")
        return match["id"]

    hot_seat = await later(me, "me", "me")
    hosted = await later(me, "open", "open")
    sent = await later(me, "me", {"player": other.id})
    theirs = await later(other, "me", "open", joiner=me)
    mine = [await later(me, "me", "open", joiner=other) for _ in range(2)]
    offered = await later(other, "me", {"player": me.id})
    await later(other, "me", "open")
    cancelled = await later(me, "me", "link")
    await me.send({"id": cancelled}, "cancel")

    first = await current(site, me, "/v1/me/matches", limit=5)
    rest = await me.get("/v1/me/matches", cursor=first["next"])

    assert [(m["id"], m["place"], m["group"]) for m in first["items"] + rest["items"]] == [
        (offered, "offered_to_me", "pending"),
        (mine[0], "my_move", "active"),
        (mine[1], "my_move", "active"),
        (theirs, "their_move", "active"),
        (sent, "offered_by_me", "pending"),
        (hosted, "not_started", "pending"),
        (hot_seat, "hot_seat", "active"),
        (cancelled, "finished", "finished"),
        (over["id"], "finished", "finished"),
    ]
    pending = await me.get("/v1/me/matches", group="pending")
    assert [match["id"] for match in pending["items"]] == [offered, sent, hosted]
    assert (pending["my_move"], pending["places"]["finished"]) == (2, 2)


async def test_an_unlisted_match_is_off_the_list_but_not_off_its_players_queue(site, callers):
    host, _, match = await callers.seated(site)

    await rule(site, match, MatchUnlisted)
    assert await listed(host, site) == []
    assert (await host.get("/v1/me/matches"))["my_move"] == 1

    await rule(site, match, MatchRelisted)
    assert await listed(host, site) == [match["id"]]


async def test_a_voided_match_is_unrated_in_the_list_and_in_its_view(site, callers):
    host, _, match = await finished(callers, site)
    assert (await host.view(match))["rated"]

    await rule(site, match, ResultVoided)

    view = await host.view(match)
    assert (view["rated"], view["unrated_because"]) == (False, "voided")
    assert await listed(host, site, rated=False) == [match["id"]]


async def test_a_hidden_match_is_off_that_players_page_for_others_only(site, callers):
    shy, other, match = await finished(callers, site)
    key, about = opinion_key(match["id"], shy.id), {"match": match["id"], "player": shy.id}

    await record_events(site, OPINION, key, MatchHidden(**about))

    assert await listed(other, site, player=shy.id) == []
    assert await listed(shy, site, player=shy.id) == [match["id"]]
    assert await listed(shy, site, player=other.id) == await listed(other, site) == [match["id"]]
    await record_events(site, OPINION, key, MatchShown(**about))
    assert await listed(other, site, player=shy.id) == [match["id"]]


async def test_a_spectator_finds_and_watches_any_running_match_and_never_sees_a_link(
    plain_site, callers
):
    host, friend, spectator = [await callers.sign_up(plain_site) for _ in range(3)]
    match = await host.create(seats=["me", "link"])
    token = match["seats"][1]["link"]
    socket = await spectator.socket()
    seen = [await socket.watch(match), await spectator.view(match)]
    assert await listed(spectator, plain_site) == []

    playing = (await friend.send(match, "join", link=token))["match"]
    seen += [await socket.next(), await current(plain_site, spectator, "/v1/matches")]
    await host.move(playing, "h8")

    assert await listed(spectator, plain_site, status="playing") == [match["id"]]
    assert (await socket.next())["entries"][0]["event"]["data"] == {"move": "h8"}
    seen.append(await spectator.get(f"/v1/matches/{match['id']}/record"))
    assert token not in json.dumps([*seen, playing])
