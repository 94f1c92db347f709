"""The right to send one mail, claimed in the database before it goes.

A notice can be claimed once, so it is sent at most once whatever crashes and whoever leads. The
claims are also what the caps count. Days and months are UTC's.
"""

from datetime import timedelta
from typing import Literal, NamedTuple
from uuid import uuid4

from commands.mail.queue import Letter
from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.time_controls import DAY_MS
from domain.time_off import local_time

SITE_A_DAY = 50
SITE_A_MONTH = 1000
MEMBER_A_DAY = 5

TABLES = (
    """CREATE TABLE IF NOT EXISTS mail_claims (
        number BIGINT PRIMARY KEY,
        notice TEXT UNIQUE,
        member TEXT,
        at BIGINT NOT NULL,
        ticket TEXT NOT NULL
    )""",
)


class _Cap(NamedTuple):
    has_room: str
    """A condition in SQL."""
    values: tuple[object, ...]
    ends: int


class Caps:
    def __init__(self, store: EventStore, now: Now) -> None:
        self._store = store
        self._now = now

    async def full_until(self, member: str | None) -> int | None:
        """When there will next be room for this member's mail, if there is none now."""
        ends = [
            cap.ends
            for cap in _caps(member, self._now())
            if not await self._store.query(f"SELECT 1 WHERE {cap.has_room}", *cap.values)
        ]
        return max(ends, default=None)

    async def claim(self, letter: Letter) -> Literal["won", "taken", "not_now"]:
        now, ticket = self._now(), str(uuid4())
        caps = _caps(letter.member, now)
        # Two claims that counted the same rows also take the same number, and only one goes in.
        await self._store.execute(
            "INSERT INTO mail_claims SELECT latest + 1, ?, ?, ?, ?"
            " FROM (SELECT COALESCE(MAX(number), 0) AS latest FROM mail_claims) AS claims"
            f" WHERE {' AND '.join(cap.has_room for cap in caps)} ON CONFLICT DO NOTHING",
            *(letter.notice, letter.member, now, ticket),
            *(value for cap in caps for value in cap.values),
        )
        held = await self._store.query(
            "SELECT ticket FROM mail_claims WHERE notice = ?", letter.notice
        )
        if not held:
            return "not_now"
        return "won" if held[0]["ticket"] == ticket else "taken"

    async def release(self, letter: Letter) -> None:
        """Only for a mail that the server has said it did not take. Its number stays used."""
        await self._store.execute(
            "UPDATE mail_claims SET notice = NULL WHERE notice = ?", letter.notice
        )


def _caps(member: str | None, now: int) -> list[_Cap]:
    day = now - now % DAY_MS
    first = local_time(day, None).replace(day=1)
    month, next_month = (
        int(start.timestamp()) * 1000 for start in (first, (first + timedelta(32)).replace(day=1))
    )
    since = "SELECT COUNT(notice) FROM mail_claims WHERE at >= ?"
    caps = [
        _Cap(f"({since}) < {SITE_A_DAY}", (day,), day + DAY_MS),
        _Cap(f"({since}) < {SITE_A_MONTH}", (month,), next_month),
    ]
    own = _Cap(f"({since} AND member = ?) < {MEMBER_A_DAY}", (day, member), day + DAY_MS)
    return caps if member is None else [*caps, own]
