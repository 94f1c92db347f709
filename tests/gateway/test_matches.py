"""Creating matches, filling their seats, and reading them."""

import asyncio
import json
from uuid import uuid4

from tests.support.sites import running_site


async def test_a_match_waits_for_its_open_seat_and_then_starts(site, callers):
    host, guest = await callers.sign_up(site), await callers.sign_up(site)

    match = await host.create("chess")
    assert (match["status"], match["you"], match["turn"]) == ("waiting", [0], [])
    assert (await guest.view(match))["legal"]["options"] == [{"type": "join"}]

    match = (await guest.send(match, "join"))["match"]
    assert (match["status"], match["you"], match["turn"]) == ("playing", [1], [0])
    assert [seat["player"]["id"] for seat in match["seats"]] == [host.id, guest.id]
    assert match["legal"]["moves"] == []
    assert len((await host.view(match))["legal"]["moves"]) == 20


async def test_joining_again_gives_the_same_seat_and_the_whole_match(site, callers):
    _, guest, match = await callers.seated(site)

    again = await guest.send(match, "join")

    assert (again["entries"], again["match"]) == ([], match)
    assert again["position"] == await site.services.store.position()


async def test_of_many_takers_of_a_seat_one_gets_it(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        match = await (await callers.sign_up(here)).create()
        takers = [await callers.sign_up(site) for site in (here, there) * 4]

        answers = await asyncio.gather(*(taker.send(match, "join", None) for taker in takers))

        assert sorted(answer.get("code", "") for answer in answers) == ["", *["match_full"] * 7]


async def test_a_link_is_the_seat_and_is_shown_only_once(site, callers):
    host, friend, other = [await callers.sign_up(site) for _ in range(3)]
    body, key = {"game": "chess", "seats": ["me", "link"]}, {"Idempotency-Key": "k"}
    match = await host.post("/v1/matches", body, 201, key)
    link = match["seats"][1]["link"]

    assert (await other.send(match, "join", 403))["code"] == "seat_reserved"
    assert (await other.send(match, "join", 403, link="é" + link))["code"] == "bad_link"
    joined = await friend.send(match, "join", link=link)
    assert joined["match"]["you"] == [1]
    assert (await other.send(match, "join", 409, link=link))["code"] == "link_used"

    repeat = await host.post("/v1/matches", body, 201, key)
    assert link not in json.dumps([repeat, joined, await host.view(match)])
    assert all(link.encode() not in logged.stored for logged in await site.services.store.follow(0))


async def test_an_offer_is_for_one_player_to_accept_or_decline(site, callers):
    host, asked, other = [await callers.sign_up(site) for _ in range(3)]
    first, second = [await host.create(seats=[{"player": asked.id}, "me"]) for _ in range(2)]

    assert first["seats"][0]["offered_to"]["id"] == asked.id
    assert (await other.send(first, "join", 403))["code"] == "seat_reserved"
    assert (await asked.send(first, "join"))["match"]["you"] == [0]
    assert (await asked.send(second, "decline"))["match"]["status"] == "aborted"


async def test_an_idempotency_key_makes_one_match_for_each_caller(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        host, other = await callers.sign_up(here), await callers.sign_up(here)
        body, key = {"game": "gomoku"}, {"Idempotency-Key": "monday"}

        at_once = [host.at(site).post("/v1/matches", body, 201, key) for site in (here, there) * 2]
        made = await asyncio.gather(*at_once)

        assert len({(match["id"], match["position"]) for match in made}) == 1
        assert (await other.post("/v1/matches", body, 201, key))["id"] != made[0]["id"]
        assert (await host.post("/v1/matches", {"game": "chess"}, 422, key))["code"] == "id_reused"


async def test_bad_terms_are_refused_with_their_cause(plain_site, callers):
    host = await callers.sign_up(plain_site)
    cases = [
        ({"game": "ches"}, 404, "unknown_game", "chess"),
        ({"game": "gomoku", "settings": {"size": 14}}, 422, "bad_settings", "settings.size"),
        ({"game": "gomoku", "settings": {"szie": 9}}, 400, "unknown_field", "szie"),
        ({"game": "backgammon", "settings": {"length": 2**60}}, 400, "invalid_field", "length"),
        ({"game": "chess", "seats": ["me"]}, 422, "wrong_seat_count", "2 seats"),
        ({"game": "chess", "seats": ["me", "you"]}, 400, "invalid_field", "seats.1"),
        (
            {"game": "chess", "seats": ["me", {"player": str(uuid4())}]},
            422,
            "unknown_player",
            "player",
        ),
        ({"game": "chess", "seats": ["me", {"bot": "hal"}]}, 422, "unknown_bot", "hal"),
        ({"game": "chess", "clock": "sundial"}, 422, "unknown_clock", "blitz"),
        (
            {"game": "chess", "clock": {"kind": "delay", "reserve_ms": 1}},
            400,
            "missing_field",
            "clock.delay_ms",
        ),
        ({"game": "chess", "custody": "player"}, 422, "key_needed", "public_key"),
        ({"game": "chess", "type": "create"}, 400, "unknown_field", "type"),
    ]
    for body, status, code, clue in cases:
        refusal = await host.post("/v1/matches", body, status)
        assert refusal["code"] == code
        assert clue in refusal["detail"]


async def test_a_match_can_be_seen_as_it_was_at_any_version(site, callers):
    host, guest, match = await callers.seated(site, "chess")
    after_e4 = await host.move(match, "e4")
    await guest.move(after_e4, "e5")

    assert await host.view(match, at=after_e4["version"]) == after_e4
    assert (await host.view(match, at=1))["status"] == "waiting"
    assert (await host.view(match, 422, at=99))["code"] == "beyond_head"
    assert (await host.view(match, 400, at=0))["code"] == "invalid_field"


async def test_events_come_in_pages(site, callers):
    host, _, match = await callers.seated(site)
    path = f"/v1/matches/{match['id']}/events"
    whole = await host.get(path)

    first = await host.get(path, after=1, limit=2)
    second = await host.get(path, after=1, limit=2, cursor=first["next"])

    assert first["items"] + second["items"] == whole["items"][1:]
    assert (second["next"], whole["next"]) == (None, None)
    assert await host.entries(match, after=99) == []


async def test_what_is_not_a_match_is_not_found(site, callers):
    player = await callers.sign_up(site)
    for key in (uuid4(), player.id, "nonsense", "%00"):
        for part in ("", "/events", "/record"):
            assert (await player.get(f"/v1/matches/{key}{part}", 404))["code"] == "unknown_match"
        assert (await player.send({"id": key}, "join", 404, link="x"))["code"] == "unknown_match"


async def test_joining_again_cannot_change_who_holds_the_links(plain_site, callers):
    _, guest, match = await callers.seated(plain_site, "backgammon")

    assert (await guest.send(match, "join", 409, custody="player"))["code"] == "other_custody"
