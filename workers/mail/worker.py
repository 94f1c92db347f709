"""The mail worker's round."""

import asyncio
from dataclasses import dataclass

from commands.mail.queue import MailQueue
from workers.mail.courier import Courier
from workers.mail.notices import Notices
from workers.routine import routinely

POLL_S = 1.0
TIDY_EVERY_S = 3600.0


@dataclass(frozen=True, slots=True)
class MailWorker:
    queue: MailQueue
    notices: Notices
    courier: Courier

    async def run(self) -> None:
        await asyncio.gather(
            routinely("mail_notices", self.notices.find, POLL_S),
            routinely("mail_delivery", self.courier.deliver, POLL_S),
            routinely("mail_tidying", self.queue.forget_old, TIDY_EVERY_S),
        )
