"""What the operator has ruled, and who is signed in, hold in the lobby too."""

import pytest

from tests.support.accounts import give_ruling
from tests.support.callers import Caller
from tests.support.matches import duel


@pytest.mark.parametrize("act", ["suspend", "unlist"])
async def test_a_seek_that_the_operator_has_acted_against_pairs_with_nobody(
    plain_site, callers, act
):
    operator = await callers.operator(plain_site)
    first, second = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    seek = await first.post("/v1/seeks", {"game": "go"}, 201)
    if act == "unlist":
        await give_ruling(operator, seek, "unlist")
    else:
        path = f"/v1/operator/suspensions/{first.id}"
        await operator.request("PUT", path, 200, json={"reason": "a test"})
        offer = await second.create(status=403, seats=["me", {"player": first.id}])
        assert (
            offer["code"] == (await second.send(seek, "join", 403))["code"] == "suspended_opponent"
        )

    assert (await second.post("/v1/seeks", {"game": "go"}, 201))["id"] != seek["id"]


async def test_only_its_players_are_told_why_a_result_was_voided(plain_site, callers):
    one, two, other = [await callers.sign_up(plain_site) for _ in range(3)]
    match = (await duel(one, two))["match"]

    await give_ruling(await callers.operator(plain_site), match, "void", reason="a marked reason")

    assert (await one.view(match))["notices"] == ["Voided: a marked reason"]
    assert (await other.view(match))["notices"] == []


async def test_a_member_does_not_spend_a_link_on_a_new_guest(plain_site, callers):
    host, member = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    match = await host.create(seats=["me", "link"])
    link = match["seats"][1]["link"]

    await member.post(f"/v1/matches/{match['id']}/claim", {"link": link}, 409)

    assert (await member.send(match, "join", link=link))["match"]["you"] == [1]


async def test_new_words_put_out_whoever_signed_in_with_the_old(plain_site, callers):
    member = await callers.sign_up(plain_site, name="overheard")
    words = (await member.post("/v1/me/four-words", {}, 201))["words"]
    body = {"name": "overheard", "words": words}
    session = await callers.stranger(plain_site).post("/v1/sessions/four-words", body, 201)

    await member.post("/v1/me/four-words", {}, 201)

    await Caller(callers, plain_site.url, member.id, session["token"]).get("/v1/me", 401)
    await member.get("/v1/me")
