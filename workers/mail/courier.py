"""Takes mail from the queue to the SMTP server.

A server's error may quote an address, so only its type and its code are ever logged.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal

import structlog
from aiosmtplib import (
    SMTP,
    SMTPRecipientsRefused,
    SMTPResponseException,
    SMTPSenderRefused,
)

from commands.mail.caps import Caps
from commands.mail.queue import Letter, MailQueue
from commands.mail.subscriptions import Subscriptions
from commands.wall_clock import Now
from domain.time_controls import MINUTE_MS
from workers.mail.composing import compose
from workers.mail.server import SmtpServer
from workers.routine import still_going

PATIENCE_S = 30
REST_MS = MINUTE_MS
"""After the server could not be reached."""
RETRY_MS = 30 * MINUTE_MS
"""After it has turned a mail away for now."""
AT_ONCE = 100

log = structlog.get_logger()


class Courier:
    def __init__(
        self,
        *,
        server: SmtpServer,
        sender: str,
        queue: MailQueue,
        caps: Caps,
        subscriptions: Subscriptions,
        still_true: Callable[[Letter], Awaitable[bool]],
        now: Now,
    ) -> None:
        self._server = server
        self._sender = sender
        self._queue = queue
        self._caps = caps
        self._subscriptions = subscriptions
        self._still_true = still_true
        self._now = now
        self._resting_until = 0

    async def deliver(self) -> None:
        for letter in await self._queue.due(AT_ONCE):
            if self._now() < self._resting_until:
                return
            still_going()
            if not (await self._subscriptions.wants(letter) and await self._still_true(letter)):
                await self._queue.remove(letter.notice)
            elif until := await self._caps.full_until(letter.member):
                await self._queue.put_off(letter.notice, until)
            # Connecting comes before claiming, so a server that is down costs no mail.
            elif smtp := await self._connect():
                try:
                    await self._claim_and_send(smtp, letter)
                finally:
                    smtp.close()

    async def _connect(self) -> SMTP | None:
        server = self._server
        smtp = SMTP(
            hostname=server.host,
            port=server.port,
            username=server.user,
            password=server.password,
            use_tls=server.scheme == "smtps",
            start_tls=server.scheme == "smtp+starttls",
            local_hostname=self._sender.rpartition("@")[2],
            timeout=PATIENCE_S,
        )
        try:
            await smtp.connect()
            if smtp.is_ehlo_or_helo_needed:
                await smtp.ehlo()
        except Exception as error:
            smtp.close()
            self._resting_until = self._now() + REST_MS
            log.warning("mail_server_away", cause=_cause(error), code=_code(error))
            return None
        return smtp

    async def _claim_and_send(self, smtp: SMTP, letter: Letter) -> None:
        claim = await self._caps.claim(letter)
        if claim == "not_now":
            return
        if claim == "won" and await self._send(smtp, letter) == "try_again":
            await self._queue.put_off(letter.notice, self._now() + RETRY_MS)
            await self._caps.release(letter)
        else:
            await self._queue.remove(letter.notice)

    async def _send(self, smtp: SMTP, letter: Letter) -> Literal["settled", "try_again"]:
        try:
            mail = compose(letter, self._sender, self._subscriptions.stop_link(letter), self._now())
            await smtp.sendmail(self._sender, [letter.address], mail)
        except Exception as error:
            code = _code(error)
            # With no answer, the mail may have gone. A refused sender is the site's own fault.
            again = code is not None and (400 <= code < 500 or isinstance(error, SMTPSenderRefused))
            log.warning(
                "mail_failed", kind=letter.kind, cause=_cause(error), code=code, again=again
            )
            return "try_again" if again else "settled"
        log.info("mail_sent", kind=letter.kind)
        with suppress(Exception):  # The mail is the server's now, however the talk ends.
            await smtp.quit()
        return "settled"


def _cause(error: Exception) -> str:
    return type(error.__cause__ or error).__name__


def _code(error: Exception) -> int | None:
    refusal = error.recipients[0] if isinstance(error, SMTPRecipientsRefused) else error
    return refusal.code if isinstance(refusal, SMTPResponseException) else None
