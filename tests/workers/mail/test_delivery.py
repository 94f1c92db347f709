import asyncio
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from aiosmtplib import SMTP
from structlog.testing import capture_logs

from commands.mail.caps import Caps
from commands.mail.queue import Letter
from domain.time_controls import DAY_MS, HOUR_MS, MINUTE_MS
from tests.support.post_office import mail_round
from tests.support.sites import running_site


async def queue(site, numbers=(0,), member=None):
    for n in numbers:
        notice = f"invite/{member}-{n}"
        await site.services.mail.put(notice, f"to{n}@far.example", notice, "Text", member=member)


def at(*date):
    return int(datetime(*date, tzinfo=UTC).timestamp()) * 1000


async def test_a_notice_is_sent_once_however_often_it_is_queued(site, office):
    for _ in range(2):
        await queue(site, [0, 0])
        await mail_round(site)

    (mail,) = office.mails
    assert (mail.envelope.mail_from, mail.envelope.rcpt_tos) == (
        "site@games.example",
        ["to0@far.example"],
    )
    assert not await site.services.store.query("SELECT * FROM mail_queue")


async def test_two_leaders_send_each_notice_once_and_fifty_a_day_between_them(site, office):
    async with running_site(site.settings, site.time) as rival:
        await queue(site, range(60))
        for sent_by_tonight in (50, 60):
            while await site.services.mail.due(1):
                await asyncio.gather(mail_round(site), mail_round(rival))

            assert len(office.mails) == sent_by_tonight
            site.time.ms += DAY_MS

    assert set(Counter(mail["To"] for mail in office.mails).values()) == {1}


async def test_a_member_has_five_mails_a_day_even_if_all_are_claimed_at_once(site):
    caps = Caps(site.services.store, site.time)
    waiting, won = [Letter(f"invite/{n}", "a@far.example", "", "", "ada") for n in range(20)], 0
    for _ in range(8):
        claims = await asyncio.gather(*map(caps.claim, waiting))
        won += claims.count("won")

    assert won == 5


async def test_what_a_members_cap_holds_back_goes_tomorrow_and_delays_nobody(plain_site, office):
    await queue(plain_site, range(7), "ada")
    await queue(plain_site, [7], "bo")

    await mail_round(plain_site)
    assert [mail["To"][:3] for mail in office.take()] == ["to0", "to1", "to2", "to3", "to4", "to7"]
    await mail_round(plain_site, DAY_MS)
    assert [mail["To"][:3] for mail in office.take()] == ["to5", "to6"]


async def test_the_site_sends_a_thousand_a_calendar_month(site, office):
    site.time.ms = at(2027, 1, 29)
    earlier = ", ".join(f"({n}, 'invite/old-{n}', NULL, {at(2027, 1, 1)}, '')" for n in range(999))
    await site.services.store.execute(f"INSERT INTO mail_claims VALUES {earlier}")
    await queue(site, range(3))

    for wait_ms, sent in [(0, 1), (3 * DAY_MS - 1, 1), (1, 3)]:
        await mail_round(site, wait_ms)
        assert len(office.mails) == sent


async def test_a_crash_after_the_server_took_a_mail_never_sends_it_again(site, office, monkeypatch):
    async def crash(*_):
        raise asyncio.CancelledError

    await queue(site)
    with monkeypatch.context() as patched, suppress(asyncio.CancelledError):
        patched.setattr(SMTP, "quit", crash)
        await mail_round(site)
    assert await site.services.mail.due(1)

    async with running_site(site.settings, site.time) as restarted:
        await mail_round(restarted, HOUR_MS)

    assert len(office.mails) == 1
    assert not await site.services.mail.due(1)


async def test_a_mail_whose_fate_is_unknown_is_not_sent_again(plain_site, office):
    office.hangs_up = True
    await queue(plain_site)

    await mail_round(plain_site)
    await mail_round(plain_site, HOUR_MS)

    assert len(office.mails) == 1


async def test_mail_waits_for_a_server_that_is_down_and_a_week_at_most(plain_site, office):
    office.close()
    await queue(plain_site, [0])
    plain_site.time.ms += 7 * DAY_MS
    await queue(plain_site, [1])
    with capture_logs() as logs:
        await mail_round(plain_site)
        await mail_round(plain_site)
    assert [(log["event"], log["cause"]) for log in logs] == [
        ("mail_server_away", "ConnectionRefusedError")
    ]

    await office.open()
    await mail_round(plain_site, MINUTE_MS)
    await plain_site.services.mail.forget_old()

    assert [mail["To"] for mail in office.mails] == ["to1@far.example"]
    assert not await plain_site.services.store.query("SELECT * FROM mail_queue")


@pytest.mark.parametrize(("code", "sent_later"), [(451, 1), (550, 0)])
async def test_only_a_refusal_for_now_is_tried_again_and_neither_logs_the_address(
    plain_site, office, code, sent_later
):
    office.answer_to_recipient = code
    await queue(plain_site)
    with capture_logs() as logs:
        await mail_round(plain_site)

    office.answer_to_recipient = None
    await mail_round(plain_site, HOUR_MS)

    assert len(office.mails) == sent_later
    assert [log["code"] for log in logs] == [code]
    assert "far.example" not in str(logs)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Ada\r\nBcc: spy@far.example\r\n\r\nBody", "Ada Bcc: spy@far.example Body"),
        ('"Bo", <spy@far.example>; x', None),
        ("Émile 碁 🙇" * 12, None),
        ("=?utf-8?q?a=0D=0ABcc:_spy@far.example?=", None),
        ("a\u2028b\x85c", "a b c"),
    ],
)
async def test_members_text_stays_text(plain_site, office, written, read):
    text = f"{written}\n.\nRCPT TO:<spy@far.example>"
    await plain_site.services.mail.put("invite/1", "ada@far.example", written, text)

    await mail_round(plain_site)

    (mail,) = office.mails
    assert mail["Subject"] == (read or written)
    assert (mail.envelope.rcpt_tos, mail["Bcc"], mail.defects) == (["ada@far.example"], None, [])
    assert mail.get_content().replace("\r", "").startswith(text.replace("\r", ""))
    assert mail.envelope.content.isascii()
