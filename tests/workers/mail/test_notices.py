import pytest

from domain.notices import GRACE_MS
from domain.time_controls import DAY_MS
from tests.support.asking import call
from tests.support.log import whole_log
from tests.support.post_office import OPERATOR, PUBLIC_URL, follow, link_in, mail_round, subscribe
from tests.support.sites import running_site

MAIL = "/v1/me/mail"


async def sent(site, office, wait_ms=GRACE_MS):
    await mail_round(site, wait_ms)
    return [(mail["To"], mail["Subject"]) for mail in office.take()]


async def begun(host, guest, **terms):
    return (await guest.send(await host.create(**terms), "join"))["match"]


@pytest.fixture
async def pair(plain_site, office, callers):
    """Ada, who wants every notice, and Bo, who has asked for none."""
    ada, bo = [await callers.sign_up(plain_site, name=name) for name in ("Ada", "Bo")]
    ada.address = await subscribe(callers, plain_site, office, ada)
    return ada, bo


async def test_a_member_who_asks_hears_once_of_each_turn_and_of_the_end(site, office, callers):
    ada, bo = await callers.sign_up(site), await callers.sign_up(site, name="Bö, <b@far.example>")
    address = await subscribe(callers, site, office, ada)
    your_move = [(address, "Your move in Chess with Bö, <b@far.example>")]

    match = await begun(ada, bo, game="chess")
    assert await sent(site, office) == your_move
    match = (await bo.send(match, "offer_draw"))["match"]
    assert await sent(site, office) == []
    match = await bo.move(await ada.move(match, "e2e4"), "e7e5")
    assert await sent(site, office) == your_move
    await bo.send(match, "resign")
    await mail_round(site)

    (mail,) = office.mails
    assert mail["Subject"].startswith("Game over")
    assert "You won" in mail.get_content()
    assert match["id"] in mail.get_content()
    assert "members.example" not in await whole_log(site)


async def test_a_turn_that_is_answered_in_time_is_not_mailed(plain_site, office, pair):
    match = await begun(*pair)
    assert await sent(plain_site, office, GRACE_MS - 1) == []

    await pair[0].move(match, "h8")

    assert await sent(plain_site, office) == []


async def test_no_notice_is_for_one_device_or_a_live_clock(plain_site, office, pair):
    ada, bo = pair
    matches = [await ada.create(seats=["me", "me"]), await begun(ada, bo, clock="classical")]
    assert await sent(plain_site, office) == []
    for match in matches:
        await ada.send(match, "resign", seat=0)
    assert await sent(plain_site, office) == []

    await begun(ada, bo, clock={"kind": "deadline", "limit_ms": DAY_MS})

    assert len(await sent(plain_site, office)) == 1


async def test_history_is_not_mailed_at_a_first_start_or_after_a_long_stop(
    plain_site, office, pair
):
    await begun(*pair)
    await plain_site.services.store.execute("DELETE FROM bookmarks")
    assert await sent(plain_site, office) == []

    await begun(*pair)
    plain_site.time.ms += DAY_MS + 1

    assert await sent(plain_site, office) == []


async def test_a_restart_takes_up_the_log_where_it_was_left(plain_site, office, pair):
    await begun(*pair)

    async with running_site(plain_site.settings, plain_site.time) as restarted:
        assert len(await sent(restarted, office)) == 1


async def test_no_notice_goes_to_an_address_until_a_post_confirms_it(plain_site, office, callers):
    ada, bo = await callers.sign_up(plain_site, name="<i>Ada"), await callers.sign_up(plain_site)
    await call(ada, "PATCH", MAIL, {"address": "ada@far.example", "notices": ["your_move"]})
    await mail_round(plain_site)
    link = link_in(office.take()[0], "confirm")

    page = await follow(callers, plain_site, "GET", link)
    assert "&lt;i&gt;Ada" in page.text
    assert f'action="{link.removeprefix("/mail/")}"' in page.text
    await begun(ada, bo)
    assert await sent(plain_site, office) == []

    await follow(callers, plain_site, "POST", link)
    assert (await ada.get(MAIL))["confirmed"]
    await begun(ada, bo)
    assert len(await sent(plain_site, office)) == 1


async def test_a_link_confirms_only_its_own_address_and_for_a_week(plain_site, office, callers):
    ada, links = await callers.sign_up(plain_site), []
    for address in ("mine@far.example", "theirs@far.example"):
        await call(ada, "PATCH", MAIL, {"address": address})
        await mail_round(plain_site)
        links.append(link_in(office.take()[0], "confirm"))

    await follow(callers, plain_site, "POST", links[0], 404)
    plain_site.time.ms += 7 * DAY_MS
    await follow(callers, plain_site, "POST", links[1], 404)

    assert not (await ada.get(MAIL))["confirmed"]


async def test_erasing_an_address_leaves_it_in_no_table(plain_site, office, pair):
    await begun(*pair)
    assert await sent(plain_site, office, 0) == []

    assert (await call(pair[0], "PATCH", MAIL, {"address": None}))["address"] is None

    for table in ("mail_addresses", "mail_queue"):
        assert not await plain_site.services.store.query(f"SELECT * FROM {table}")


async def test_an_address_is_one_address_and_a_refusal_does_not_repeat_it(plain_site, callers):
    ada = await callers.sign_up(plain_site)
    for text in (
        "",
        "far",
        "a@far\r\nBcc: b@far",
        "a@far, b@far",
        "A <a@far>",
        "a@far..x",
        "é@far",
    ):
        refused = await call(ada, "PATCH", MAIL, {"address": text, "notices": ["game_over"]}, 422)
        assert refused["code"] == "bad_address"
        assert "far" not in refused["detail"]

    assert (await ada.get(MAIL))["notices"] == []


async def test_a_site_without_mail_says_so_and_keeps_no_address(default_settings, callers):
    async with running_site(default_settings) as site:
        ada = await callers.sign_up(site)

        assert (await call(ada, "PATCH", MAIL, {"address": "a@far.example"}, 409))[
            "code"
        ] == "no_mail"
        assert not (await ada.get(MAIL))["available"]


async def test_a_get_of_the_stop_link_only_asks_and_one_click_stops_that_kind(
    plain_site, office, callers, pair
):
    ada, bo = pair
    await begun(ada, bo)
    await mail_round(plain_site, GRACE_MS)
    (mail,) = office.take()
    link = link_in(mail, "stop")
    assert mail["List-Unsubscribe"] == f"<{PUBLIC_URL}{link}>"
    assert f"<{PUBLIC_URL}{link}>".encode() in mail.envelope.content
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    await begun(ada, bo)
    await mail_round(plain_site)

    assert "<button" in (await follow(callers, plain_site, "GET", link)).text
    for altered in (
        link.replace(ada.id, bo.id),
        link.replace("your_move", "game_over"),
        link + "é",
    ):
        await follow(callers, plain_site, "POST", altered, 404)
    assert (await ada.get(MAIL))["notices"] == ["your_move", "game_over"]
    await follow(callers, plain_site, "POST", link, data={"List-Unsubscribe": "One-Click"})

    assert (await ada.get(MAIL))["notices"] == ["game_over"]
    assert await sent(plain_site, office) == []


async def test_somebody_who_is_invited_can_stop_invitations_and_undo_that(site, office, callers):
    ada = await callers.sign_up(site, name="Adä, <a@far.example>")

    async def invite():
        await ada.post("/v1/me/invites", {"mail_to": "friend@far.example"}, 201)
        await mail_round(site)
        return office.take()

    (mail,) = await invite()
    assert mail["Subject"].startswith("Adä, <a@far.example> invites")
    link = link_in(mail, "stop")
    assert "friend" not in link
    await follow(callers, site, "POST", link)
    assert await invite() == []
    await follow(callers, site, "POST", f"{link}&undo=1")
    assert len(await invite()) == 1


async def test_a_strangers_request_for_an_invite_is_mailed_to_the_operator(
    plain_site, office, callers
):
    note = "Hallo, <b>Grüße</b>\nBcc: spy@far.example"
    body = {"address": "new@far.example", "message": note}
    await callers.stranger(plain_site).post("/v1/invite-requests", body, 202)

    await mail_round(plain_site)

    (mail,) = office.mails
    assert mail.envelope.rcpt_tos == [OPERATOR]
    assert all(line in mail.get_content() for line in ["new@far.example", *note.splitlines()])
