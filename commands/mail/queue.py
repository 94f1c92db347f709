"""Mail that waits for the worker. It holds addresses, so it is a plain table."""

from dataclasses import dataclass

from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.addresses import clean_address
from domain.time_controls import DAY_MS

TABLES = (
    """CREATE TABLE IF NOT EXISTS mail_queue (
        notice TEXT PRIMARY KEY,
        address TEXT NOT NULL,
        subject TEXT NOT NULL,
        body TEXT NOT NULL,
        member TEXT,
        queued_at BIGINT NOT NULL,
        not_before BIGINT NOT NULL
    )""",
)

KEPT_MS = 7 * DAY_MS
"""What the caps or the server have held up for this long is dropped."""


@dataclass(frozen=True, slots=True)
class Letter:
    notice: str
    """`KIND/...`: what it is about, with no address in it. Each is sent at most once."""
    address: str
    subject: str
    body: str
    member: str | None
    """Whose daily cap it counts against."""

    @property
    def kind(self) -> str:
        return self.notice.partition("/")[0]


class MailQueue:
    def __init__(
        self, store: EventStore, now: Now, *, configured: bool, operator_address: str | None
    ) -> None:
        self._store = store
        self._now = now
        self.configured = configured
        self.operator_address = operator_address

    async def put(
        self,
        notice: str,
        address: str,
        subject: str,
        text: str,
        *,
        member: str | None = None,
        wait_ms: int = 0,
    ) -> bool:
        """Queue a mail, unless the site sends none, and say which. A repeat adds nothing.

        Refuses a bad address. `member` is whoever asked for it, and pays for it from their cap.
        """
        address = clean_address(address)
        if self.configured:
            now = self._now()
            await self._store.execute(
                "INSERT INTO mail_queue VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                *(notice, address, _storable(subject), _storable(text), member, now, now + wait_ms),
            )
        return self.configured

    async def due(self, limit: int) -> list[Letter]:
        """Members' mail goes first, so that a flood from strangers cannot keep it waiting."""
        rows = await self._store.query(
            "SELECT notice, address, subject, body, member FROM mail_queue"
            " WHERE not_before <= ? AND queued_at > ?"
            " ORDER BY member IS NULL, queued_at, notice LIMIT ?",
            *(self._now(), self._now() - KEPT_MS, limit),
        )
        return [Letter(**row) for row in rows]

    async def put_off(self, notice: str, until: int) -> None:
        await self._store.execute(
            "UPDATE mail_queue SET not_before = ? WHERE notice = ?", until, notice
        )

    async def remove(self, notice: str) -> None:
        await self._store.execute("DELETE FROM mail_queue WHERE notice = ?", notice)

    async def remove_all(self, member: str, address: str) -> None:
        await self._store.execute(
            "DELETE FROM mail_queue WHERE member = ? AND address = ?", member, address
        )

    async def forget_old(self) -> None:
        await self._store.execute(
            "DELETE FROM mail_queue WHERE queued_at <= ?", self._now() - KEPT_MS
        )


def _storable(text: str) -> str:
    return text.replace("\0", "")  # PostgreSQL's text cannot hold it.
