"""Bearer tokens. Only their hashes are kept, in a plain table, so that they can be erased."""

import secrets
from hashlib import sha256

from cachetools import TTLCache

from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.time_controls import DAY_MS

TABLES = (
    """CREATE TABLE IF NOT EXISTS tokens (
        hash TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        issued_at BIGINT NOT NULL,
        expires_at BIGINT NOT NULL
    )""",
)

LIFE_MS = 30 * DAY_MS
_REMEMBER_MS = 10_000


class Tokens:
    def __init__(self, store: EventStore, now: Now) -> None:
        self._store = store
        self._now = now
        self._recent = TTLCache[str, str](50_000, _REMEMBER_MS, now)

    async def issue(self, player: str) -> str:
        token, now = f"sst_{secrets.token_urlsafe(32)}", self._now()
        await self._store.execute(
            "INSERT INTO tokens VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            *(_hash(token), player, now, now + LIFE_MS),
        )
        return token

    async def revoke(self, token: str) -> None:
        self._recent.pop(_hash(token), None)
        await self._store.execute("DELETE FROM tokens WHERE hash = ?", _hash(token))

    async def holder(self, token: str) -> str | None:
        """The player whom a token signs in. Using it renews it."""
        hashed, now = _hash(token), self._now()
        if player := self._recent.get(hashed):
            return player
        rows = await self._store.query(
            "SELECT player, expires_at FROM tokens WHERE hash = ? AND expires_at > ?", hashed, now
        )
        if not rows:
            return None
        # Renewing at most daily keeps a write off the path of every request.
        if rows[0]["expires_at"] < now + LIFE_MS - DAY_MS:
            renew = "UPDATE tokens SET expires_at = ? WHERE hash = ?"
            await self._store.execute(renew, now + LIFE_MS, hashed)
        player = self._recent[hashed] = str(rows[0]["player"])
        return player


def _hash(token: str) -> str:
    # A token has 256 random bits, so a slow password hash would add nothing.
    return sha256(token.encode()).hexdigest()
