"""A real SMTP server on loopback, and a site that sends its mail there."""

import asyncio
import re
from contextlib import asynccontextmanager
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP

from scoresheet.settings import Settings
from tests.support.asking import call

PUBLIC_URL = "https://games.example"
OPERATOR = "operator@games.example"


class PostOffice:
    def __init__(self):
        self.mails = []
        """Each has its SMTP `envelope` as an attribute."""
        self.port = 0
        self.answer_to_recipient = None
        self.hangs_up = False
        """After it has taken a mail, and before it says so."""
        self._server = None

    async def open(self, ssl=None, **options):
        self._server = await asyncio.get_running_loop().create_server(
            lambda: SMTP(self, hostname="localhost", **options), "127.0.0.1", self.port, ssl=ssl
        )
        self.port = self._server.sockets[0].getsockname()[1]

    def close(self):
        self._server.close()

    def serving(self, settings, url="smtp://127.0.0.1"):
        mail = {"mail_from": "site@games.example", "operator_mail": OPERATOR}
        mail |= {"smtp": f"{url}:{self.port}", "public_url": PUBLIC_URL}
        return Settings(**settings.model_dump() | mail)

    def take(self):
        mails, self.mails = self.mails, []
        return mails

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.answer_to_recipient:
            return f"{self.answer_to_recipient} <{address}> is turned away"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.envelope = envelope
        self.mails.append(mail)
        if self.hangs_up:
            server.transport.abort()
        return "250 OK"


@asynccontextmanager
async def post_office(**options):
    office = PostOffice()
    await office.open(**options)
    try:
        yield office
    finally:
        office.close()


async def mail_round(site, wait_ms=0):
    """What the worker does by itself, with a wait between finding notices and sending them."""
    await site.installation.mail.notices.find()
    site.time.ms += wait_ms
    await site.installation.mail.courier.deliver()


def link_in(mail, purpose):
    """Less the site's public address."""
    return re.search(rf"{PUBLIC_URL}(/mail/{purpose}\S+)", mail.get_content())[1]


async def follow(callers, site, method, link, status=200, **options):
    """As a browser that is not signed in."""
    return await callers.stranger(site).request(method, link, status, **options)


async def subscribe(callers, site, office, member, notices=("your_move", "game_over")):
    """Give an address and confirm it, and return it."""
    address = f"{member.token[-8:].encode().hex()}@members.example"
    await call(member, "PATCH", "/v1/me/mail", {"address": address, "notices": list(notices)})
    await mail_round(site)
    (mail,) = office.take()
    await follow(callers, site, "POST", link_in(mail, "confirm"))
    return address
