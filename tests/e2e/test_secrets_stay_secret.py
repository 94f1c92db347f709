"""Every way of signing in, through a real process that logs all it can."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.accounts import Browser, four_words, holding, turned_out
from tests.support.asking import delete
from tests.support.ports import free_port
from tests.support.post_office import post_office
from tests.support.provider import ADDRESS, CLIENT_SECRET, Provider
from tests.support.sites import Process, scoresheet
from tests.support.waiting import eventually


@pytest.fixture
async def office():
    async with post_office() as office:
        yield office


async def test_no_token_code_words_or_address_is_logged_or_in_an_event(
    default_settings, callers, office
):
    data, friend, port = default_settings.data, "friend@example.org", free_port()
    with Provider() as provider:
        flags = {
            **provider.settings,
            "operator_openid": ADDRESS,
            "sign_up": "invite",
            "log_level": "debug",
            "public_url": f"http://127.0.0.1:{port}",
            "smtp": f"smtp://127.0.0.1:{office.port}",
            "mail_from": "site@example.org",
            "operator_mail": "chief@example.org",
        }
        arguments = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
        with Process(default_settings, *arguments, port=port) as server:
            code = scoresheet("invite", "--data", data, "--uses", 3).stdout.strip()
            member = await callers.sign_up(server, invite=code)
            operator, stranger = await callers.operator(server), callers.stranger(server)
            mailed = await member.post("/v1/me/invites", {"mail_to": friend}, 201)
            await stranger.post("/v1/invite-requests", {"address": "asker@example.org"}, 202)
            named = await member.post("/v1/me/tokens", {"name": "a program"}, 201)
            words, match = await four_words(member), await member.create()
            seat = await stranger.post("/v1/sessions/seat", words | {"match": match["id"]}, 201)
            device = holding(
                callers, server, await stranger.post("/v1/sessions/four-words", words, 201)
            )
            await stranger.post("/v1/sessions/four-words", words | {"name": "nobody"}, 403)
            socket = await device.socket()
            await delete(device, "/v1/session")
            await turned_out(socket)
            async with Browser(server) as browser:
                await browser.by_openid(invite=code)
                await browser.by_openid("/v1/operator/session/openid")
                cookies = list(browser.cookies.values())
                provider.tampering = {"nonce": "another"}
                assert (await browser.by_openid()).status_code == 403
            await eventually(lambda: len(office.mails) >= 2, "both mails")

    with closing(sqlite3.connect(data / "events.sqlite")) as database:
        rows = database.execute("SELECT originator_id, state FROM stored_events").fetchall()
    log = "\n".join(f"{stream} {state.decode()}" for stream, state in rows)
    assert len(cookies) == 2
    assert any(mailed["code"] in mail.get_content() for mail in office.mails)
    assert all(kind in log for kind in ("invite_used", "identity_linked", "seat_borrowed"))
    assert str(default_settings.operator_token_path) in server.output
    secrets = [
        *(member.token, operator.token, device.token, named["token"], seat["token"], *cookies),
        *(default_settings.operator_token_path.read_text().strip(), CLIENT_SECRET),
        *(*provider.handed_out, "@example.org"),
    ]
    # Libraries shorten the long lines that they log, so a part of a secret counts too.
    parts = {secret[at : at + 12] for secret in secrets for at in range(len(secret) - 11)}
    written = server.output + log
    assert [part for part in parts if part in written] == []
    # One word could stand in a log line by chance, but two in a row hardly could.
    letters = "".join(filter(str.isalpha, written))
    for phrase in (code.split("-"), mailed["code"].split("-"), words["words"]):
        assert "".join(phrase[:2]) not in letters
