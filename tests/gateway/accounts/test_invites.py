import asyncio

import pytest

from commands.accounts.invites import code_hash
from domain.time_controls import DAY_MS, HOUR_MS
from tests.support.accounts import set_site
from tests.support.asking import delete, put
from tests.support.log import whole_log
from tests.support.sites import changed, running_site


async def join(callers, site, invite, status=201, **fields):
    return await callers.stranger(site).post("/v1/players", {"invite": invite, **fields}, status)


@pytest.mark.parametrize(
    ("told", "mode"),
    [
        ({"host": "localhost"}, "open"),
        ({"host": "::1"}, "open"),
        ({"host": "0.0.0.0"}, "invite"),
        ({"host": "games.example"}, "invite"),
        ({"host": "0.0.0.0", "sign_up": "open"}, "open"),
    ],
)
async def test_sign_up_is_open_on_loopback_and_else_by_invite(
    default_settings, callers, told, mode
):
    # A test's site listens on loopback, whatever its settings say.
    async with running_site(changed(default_settings, **told)) as site:
        answer = await join(callers, site, None, None)

        assert (await callers.stranger(site).get("/v1/site"))["sign_up"] == mode
        assert answer.get("code") == {"open": None, "invite": "invite_needed"}[mode]


async def test_closed_sign_up_refuses_even_an_invite_or_a_link_with_its_notice(plain_site, callers):
    operator, stranger = await callers.operator(plain_site), callers.stranger(plain_site)
    match = await (await callers.sign_up(plain_site)).create(seats=["me", "link"])
    claim = f"/v1/matches/{match['id']}/claim", {"link": match["seats"][1]["link"]}
    code = (await operator.post("/v1/operator/invites", {}, 201))["code"]

    await set_site(operator, sign_up="closed", notice="Back in <spring>.")

    refusal = await join(callers, plain_site, code, 403)
    page = await stranger.get("/v1/site")
    assert (refusal["code"], refusal["notice"]) == ("sign_up_closed", "Back in <spring>.")
    assert (page["sign_up"], page["notice"]) == ("closed", "Back in <spring>.")
    assert (await stranger.post(*claim, 403))["code"] == "sign_up_closed"
    await set_site(operator, sign_up="invite")
    assert (await stranger.post(*claim, 201))["player"]["name"] is None
    await join(callers, plain_site, code)


async def test_case_spaces_and_hyphens_do_not_matter(plain_site, callers):
    operator = await callers.operator(plain_site)
    code = (await operator.post("/v1/operator/invites", {"uses": 4}, 201))["code"]

    assert len(code.split("-")) == 3
    for between in ("", "  ", " - ", "\u2013"):
        await join(callers, plain_site, code.upper().replace("-", between))
    await join(callers, plain_site, code, 403)


async def test_unknown_revoked_expired_and_spent_codes_get_the_same_answer(site, callers):
    operator = await callers.operator(site)
    revoked, expired, spent = [
        await operator.post("/v1/operator/invites", terms, 201)
        for terms in ({"uses": 9}, {"lasts_ms": HOUR_MS}, {})
    ]
    await join(callers, site, spent["code"])
    position = (await delete(operator, f"/v1/operator/invites/{revoked['id']}"))["position"]
    site.time.ms += HOUR_MS

    codes = ["no-such-code", "\x00", revoked["code"], expired["code"], spent["code"]]
    answers = [await join(callers, site, code, 403) for code in codes]

    assert answers == [answers[0] | {"code": "bad_invite"}] * 5
    listed = (await operator.get("/v1/operator/invites", min_position=position))["items"]
    assert {invite["id"]: invite["status"] for invite in listed} == {
        revoked["id"]: "revoked",
        expired["id"]: "expired",
        spent["id"]: "spent",
    }


async def test_fifty_uses_of_a_one_use_invite_over_two_gateways_give_one(settings, callers):
    settings = changed(settings, sign_up="invite")
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        code = (await (await callers.operator(here)).post("/v1/operator/invites", {}, 201))["code"]

        answers = await asyncio.gather(
            *(join(callers, s, code, None, name=f"n{n}") for n, s in enumerate([here, there] * 25))
        )

        assert sorted(answer.get("code", "") for answer in answers) == ["", *["bad_invite"] * 49]
        log = await whole_log(here)
        assert [log.count(e) for e in ("invite_used", "player_joined", "name_claimed")] == [1, 1, 1]
        assert code_hash(code) not in log


async def test_a_refused_sign_up_does_not_spend_its_invite(plain_site, callers):
    member = await callers.sign_up(plain_site, name="taken")
    code = (await member.post("/v1/me/invites", {}, 201))["code"]

    await join(callers, plain_site, code, 409, name="taken")

    await join(callers, plain_site, code, name="free")


async def test_a_members_invite_has_one_use_and_thirty_days_and_is_theirs_alone(site, callers):
    member, other = await callers.sign_up(site), await callers.sign_up(site)
    key = {"Idempotency-Key": "one"}
    made, again = [await member.post("/v1/me/invites", {}, 201, key) for _ in "ab"]

    assert (made["uses"], made["expires_at"]) == (1, site.time.ms + 30 * DAY_MS)
    assert (again["id"], again["code"]) == (made["id"], None)
    assert (await other.get("/v1/me/invites", min_position=made["position"]))["items"] == []
    await delete(other, f"/v1/me/invites/{made['id']}", 404)
    position = (await delete(member, f"/v1/me/invites/{made['id']}"))["position"]
    (listed,) = (await member.get("/v1/me/invites", min_position=position))["items"]
    assert listed["status"] == "revoked"
    await join(callers, site, made["code"], 403)


async def test_guests_and_suspended_members_invite_nobody(plain_site, callers):
    guest, member = await callers.sign_up(plain_site, name=None), await callers.sign_up(plain_site)
    code = (await member.post("/v1/me/invites", {}, 201))["code"]
    operator = await callers.operator(plain_site)

    await put(operator, f"/v1/operator/suspensions/{member.id}", {"reason": "Spam."})

    await join(callers, plain_site, code, 403)
    assert (await guest.post("/v1/me/invites", {}, 422))["code"] == "name_needed"


async def test_an_invite_can_be_mailed_and_asking_mails_the_operator(default_settings, callers):
    # No worker runs here, so nothing is sent to this server.
    mail = {"smtp": "smtp://127.0.0.1:9", "mail_from": "site@example.org"}
    settings = changed(default_settings, operator_mail="operator@example.org", **mail)
    async with running_site(settings) as site:
        member, stranger = await callers.sign_up(site), callers.stranger(site)
        await member.post("/v1/me/invites", {"mail_to": "a@example.org\nBcc: b@example.org"}, 422)

        made = await member.post("/v1/me/invites", {"mail_to": "friend@example.org"}, 201)
        asking = {"address": "asker@example.org", "message": "I play Go."}
        await stranger.post("/v1/invite-requests", asking, 202)

        invitation, request = await site.services.mail.due(9)
        assert (invitation.address, invitation.member) == ("friend@example.org", member.id)
        assert made["code"] in invitation.body
        assert request.address == "operator@example.org"
        assert all(text in request.body for text in asking.values())


async def test_a_site_with_no_mail_says_so_and_makes_no_invite(plain_site, callers):
    member = await callers.sign_up(plain_site)

    mailed = await member.post("/v1/me/invites", {"mail_to": "friend@example.org"}, 409)
    asked = await member.post("/v1/invite-requests", {"address": "asker@example.org"}, 409)

    assert mailed["code"] == asked["code"] == "no_mail"
    assert "invite_made" not in await whole_log(plain_site)
