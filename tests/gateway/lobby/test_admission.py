"""Offers, ignores and the running limit."""

import asyncio
from collections import Counter

from tests.support.lobby import crowd, ignore, limit_running
from tests.support.matches import finished


async def test_the_sender_withdraws_an_offer_with_cancel(plain_site, callers):
    host, other = [await callers.sign_up(plain_site) for _ in range(2)]
    offer = await host.create(seats=["me", {"player": other.id}])

    await host.send(offer, "cancel")

    assert (await other.send(offer, "join", 409))["code"] == "match_over"


async def test_an_ignored_member_cannot_offer_a_game_in_any_way(plain_site, callers):
    pest, other, match = await finished(callers, plain_site)
    await ignore(plain_site, other, pest)

    for path, body in (
        ("/v1/matches", {"game": "chess", "seats": ["me", {"player": other.id}]}),
        ("/v1/series", {"game": "chess", "opponent": other.id}),
        (f"/v1/matches/{match['id']}/rematch", {}),
        (f"/v1/matches/{match['id']}/fork", {"at": 5}),
    ):
        assert (await pest.post(path, body, 403))["code"] == "ignored"
    await pest.send(await other.create(seats=["me", {"player": pest.id}]), "join")


async def test_an_ignored_member_cannot_take_the_ignorers_open_seat(plain_site, callers):
    host, pest = [await callers.sign_up(plain_site) for _ in range(2)]
    await ignore(plain_site, host, pest)
    match = await host.create()

    assert (await pest.send(match, "join", 403))["code"] == "ignored"
    assert (await host.view(match))["version"] == match["version"]


async def test_twenty_matches_in_play_are_the_limit_until_one_ends(site, callers):
    busy, host, other = [await callers.sign_up(site) for _ in range(3)]
    matches = [await host.create() for _ in range(20)]
    spare, waiting = await other.create(), await busy.create("chess")
    for match in matches:
        await busy.send(match, "join")

    assert (await busy.send(spare, "join", 409))["code"] == "running_limit"
    assert (await busy.create(status=409))["code"] == "running_limit"
    assert (await busy.post("/v1/seeks", {"game": "gomoku"}, 409))["code"] == "running_limit"
    assert (await other.send(waiting, "join", 409))["code"] == "opponent_busy"
    await other.post("/v1/seeks", {"game": "chess"}, 201)

    await host.send(matches[7], "resign")
    await busy.send(spare, "join")


async def test_waiting_matches_those_at_one_device_and_bots_do_not_count(plain_site, callers):
    await limit_running(plain_site, 1)
    against_a_bot = {"game": "backgammon", "seats": ["me", {"bot": "backgammon-easy"}]}
    for _ in range(2):
        player = await callers.sign_up(plain_site)
        await player.create()
        await player.create(seats=["me", "me"])
        await player.create(**against_a_bot)

        await player.create(seats=["me", "me"])
        assert (await player.create(**against_a_bot, status=409))["limit"] == 1


async def test_the_limit_holds_against_many_joins_at_once_on_two_gateways(site, callers):
    await limit_running(site, 3)
    async with crowd(callers, site, 13) as (host, *takers):
        paths = [f"/v1/matches/{(await host.create())['id']}/commands" for _ in takers]

        answers = await asyncio.gather(
            *(
                t.request("POST", p, json={"type": "join"})
                for t, p in zip(takers, paths, strict=True)
            )
        )

        assert Counter(answer.status_code for answer in answers) == {200: 3, 409: 9}
