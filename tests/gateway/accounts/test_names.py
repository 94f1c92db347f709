import asyncio

from tests.support.asking import put
from tests.support.sites import running_site


async def test_fifty_claims_of_one_name_over_two_gateways_give_one_owner(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        sites = [here, there] * 25
        guests = [await callers.sign_up(site, name=None) for site in sites[:10]]
        names = ["Café", "CAFE\u0301", "ｃａｆé", " café ", "cafÉ"] * 10

        answers = await asyncio.gather(
            *(
                put(g, "/v1/me/name", {"name": n}, None)
                for g, n in zip(guests, names, strict=False)
            ),
            *(
                callers.stranger(site).post("/v1/players", {"name": name}, None)
                for site, name in zip(sites[10:], names[10:], strict=True)
            ),
        )

        assert sorted(answer.get("code", "") for answer in answers) == ["", *["name_taken"] * 49]
        assert len(await here.services.store.read("name/café")) == 1


async def test_a_guest_takes_a_name_and_keeps_their_matches(site, callers):
    guest = await callers.sign_up(site, name=None)
    match = await guest.create("chess")

    named = await put(guest, "/v1/me/name", {"name": "at last"})

    player = {"id": guest.id, "name": "at last"}
    (listed,) = (await guest.get("/v1/matches", min_position=named["position"]))["items"]
    assert named["player"] == listed["seats"][0]["player"] == player
    assert (await guest.view(match))["seats"][0]["player"] == player
    assert (await guest.create("chess"))["rated"]


async def test_an_open_socket_takes_seats_under_the_new_name(plain_site, callers):
    host, guest = await callers.sign_up(plain_site), await callers.sign_up(plain_site, name=None)
    match, socket = await host.create("chess"), await guest.socket()

    await put(guest, "/v1/me/name", {"name": "at last"})
    await socket.send("command", match=match["id"], id="1", type="join")
    await socket.until("ack")

    assert (await host.view(match))["rated"]


async def test_a_new_name_frees_the_old_but_a_new_spelling_does_not(plain_site, callers):
    member, stranger = await callers.sign_up(plain_site, name="old"), callers.stranger(plain_site)

    await put(member, "/v1/me/name", {"name": "OLD"})
    await stranger.post("/v1/players", {"name": "old"}, 409)
    await put(member, "/v1/me/name", {"name": "new"})
    await stranger.post("/v1/players", {"name": "old"}, 201)

    assert (await put(member, "/v1/me/name", {"name": "old"}, 409))["code"] == "name_taken"
    assert (await member.get("/v1/me"))["player"]["name"] == "new"


async def test_a_new_name_reaches_every_gateway(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        member = await callers.sign_up(here)
        await member.at(there).get("/v1/me")

        await put(member, "/v1/me/name", {"name": "new"})
        await there.services.streams.sweep()

        assert (await member.at(there).get("/v1/me"))["player"]["name"] == "new"
