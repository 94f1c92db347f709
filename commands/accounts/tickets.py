"""Secrets that are good once and briefly, at any gateway: challenges, and OpenID states."""

import secrets

import orjson

from commands.accounts.tokens import hashed
from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.time_controls import MINUTE_MS
from scoresheet.record.canonical import Json

TABLES = (
    """CREATE TABLE IF NOT EXISTS tickets (
        hash TEXT PRIMARY KEY,
        contents TEXT NOT NULL,
        expires_at BIGINT NOT NULL
    )""",
)

LIFE_MS = 10 * MINUTE_MS


class Tickets:
    def __init__(self, store: EventStore, now: Now) -> None:
        self._store = store
        self._now = now

    async def issue(self, purpose: str, contents: Json) -> tuple[str, int]:
        """A ticket, and when it expires."""
        ticket, expires_at = secrets.token_hex(32), self._now() + LIFE_MS
        await self._store.execute(
            "INSERT INTO tickets VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            *(hashed(f"{purpose}/{ticket}"), orjson.dumps(contents).decode(), expires_at),
        )
        return ticket, expires_at

    async def spend(self, purpose: str, ticket: str) -> Json | None:
        """Its contents. Of any number who try at once, one gets them."""
        rows = await self._store.execute(
            "DELETE FROM tickets WHERE hash = ? AND expires_at > ? RETURNING contents",
            *(hashed(f"{purpose}/{ticket}"), self._now()),
        )
        return orjson.loads(rows[0]["contents"]) if rows else None

    async def erase_expired(self) -> None:
        await self._store.execute("DELETE FROM tickets WHERE expires_at <= ?", self._now())
