import asyncio
from collections import Counter
from urllib.parse import unquote

import segno

from domain.members import PlayerJoined
from tests.support.callers import Caller
from tests.support.matches import audit, players_of
from tests.support.sites import changed, running_site


async def by_link(callers, site):
    host = await callers.sign_up(site)
    match = await host.create(seats=["me", "link"])
    return host, match, f"/v1/matches/{match['id']}/claim", {"link": match["seats"][1]["link"]}


async def sign_ups(site):
    return sum(logged.type == PlayerJoined.name for logged in await site.services.store.follow(0))


async def test_a_link_comes_once_with_its_address_a_qr_code_and_a_text(default_settings, callers):
    settings = changed(default_settings, public_url="https://play.example")
    async with running_site(settings) as site:
        host, key = await callers.sign_up(site), {"Idempotency-Key": "one"}
        body = {"game": "chess", "seats": ["me", "link"]}
        match, repeat = [await host.post("/v1/matches", body, 201, key) for _ in range(2)]

    seat = match["seats"][1]
    assert seat["url"] == f"https://play.example/join#{match['id']}/{seat['link']}"
    assert seat["qr"] == segno.make(seat["url"], error="m").svg_data_uri(scale=4, light="white")
    assert unquote(seat["sms"]) == f"sms:?&body=Play Chess with me: {seat['url']}"
    assert "#" not in seat["sms"]
    assert repeat["seats"][1] == {"kind": "link", "player": None}


async def test_a_new_link_is_shown_to_the_host_alone_and_voids_the_old(plain_site, callers):
    host, match, path, old = await by_link(callers, plain_site)

    changed = (await host.send(match, "change_terms", open=False, id="anew"))["match"]

    seat, stranger = changed["seats"][1], callers.stranger(plain_site)
    assert seat["url"].startswith(f"{plain_site.url}/join#")
    repeat = await host.send(match, "change_terms", open=False, id="anew")
    later = await host.send(match, "change_terms", clock="blitz")
    assert seat["link"] not in str([repeat, later])
    assert (await stranger.post(path, old, 403))["code"] == "bad_link"
    await stranger.post(path, {"link": seat["link"]}, 201)


async def test_a_link_seats_a_new_guest_with_no_invite_unless_sign_up_is_closed(site, callers):
    host, match, path, link = await by_link(callers, site)
    stranger, settings = callers.stranger(site), site.services.accounts.site
    await settings.change("operator", sign_up="closed")
    await stranger.post(path, link, 403)
    await settings.change("operator", sign_up="invite")

    claimed = await stranger.post(path, link, 201)

    guest = Caller(callers, site.url, claimed["player"]["id"], claimed["token"])
    assert (claimed["player"]["name"], claimed["match"]["you"]) == (None, [1])
    assert players_of(claimed["match"]) == [host.id, guest.id]
    await guest.send(match, "resign")
    assert (await audit(guest, match)).whole


async def test_a_link_that_is_spent_leaves_no_stray_guest(site, callers):
    async with running_site(site.settings, site.time) as other:
        _, _, path, link = await by_link(callers, site)
        strangers = [callers.stranger(gateway) for gateway in (site, other) * 10]

        answers = await asyncio.gather(*(s.request("POST", path, json=link) for s in strangers))

        assert Counter(answer.status_code for answer in answers) == {201: 1, 409: 19}
        assert await sign_ups(site) == 2
        assert (
            len(
                await site.services.store.query(
                    "SELECT DISTINCT holder FROM tokens WHERE kind = 'session'"
                )
            )
            == 2
        )


async def test_a_guest_gets_no_open_seat_without_a_link(plain_site, callers):
    match = await (await callers.sign_up(plain_site)).create()
    stranger, path = callers.stranger(plain_site), f"/v1/matches/{match['id']}/claim"

    assert (await stranger.post(path, {"link": ""}, 403))["code"] == "bad_link"
    assert (await stranger.post(path, {"link": None}, 400))["field"] == "link"
    assert await sign_ups(plain_site) == 1


async def test_a_stranger_with_the_link_may_see_its_terms_without_spending_it(plain_site, callers):
    _, match, claim, link = await by_link(callers, plain_site)
    stranger, path = callers.stranger(plain_site), f"/v1/matches/{match['id']}/link"

    terms = await stranger.post(path, link, 200)

    assert terms == {name: match[name] for name in ("game", "settings", "clock", "version")}
    assert (await stranger.post(path, {"link": "guess"}, 403))["code"] == "bad_link"
    await stranger.post(claim, link, 201)
