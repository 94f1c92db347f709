"""Bearer tokens. Only their hashes are kept, in a plain table, so that they can be erased."""

import secrets
from dataclasses import astuple, dataclass, replace
from hashlib import sha256
from typing import Literal
from uuid import uuid4

from cachetools import LRUCache

from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.time_controls import DAY_MS, HOUR_MS

TABLES = (
    """CREATE TABLE IF NOT EXISTS tokens (
        id TEXT NOT NULL,
        hash TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        holder TEXT NOT NULL,
        credential TEXT,
        name TEXT,
        match_id TEXT,
        issued_at BIGINT NOT NULL,
        used_at BIGINT NOT NULL
    )""",
    "CREATE INDEX IF NOT EXISTS tokens_holder ON tokens (holder)",
)

TokenKind = Literal["session", "named", "seat", "operator"]

LIFE_MS: dict[TokenKind, int] = {"session": 30 * DAY_MS, "seat": DAY_MS, "operator": DAY_MS}
"""From its last use, except that the operator's is never renewed. A named token has no end."""

# Noting a use only so often keeps the store off the path of every request.
_NOTE_USE_EVERY_MS = HOUR_MS


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    hash: str
    kind: TokenKind
    holder: str
    """A player's id, or who the operator is."""
    credential: str | None
    """What its device signed in with."""
    name: str | None
    match_id: str | None
    """The only match that a `seat` token is good for."""
    issued_at: int
    used_at: int

    @property
    def expires_at(self) -> int | None:
        return self.used_at + LIFE_MS[self.kind] if self.kind in LIFE_MS else None

    def expired(self, now: int) -> bool:
        return (end := self.expires_at) is not None and end <= now


class Tokens:
    """A token that is found here may yet have been revoked, which its player's stream says."""

    def __init__(self, store: EventStore, now: Now) -> None:
        self._store = store
        self._now = now
        self._recent = LRUCache[str, Token](50_000)

    async def issue(
        self,
        kind: TokenKind,
        holder: str,
        *,
        credential: str | None = None,
        name: str | None = None,
        match: str | None = None,
    ) -> tuple[Token, str]:
        """A new token, and its secret."""
        secret, now = new_secret(), self._now()
        token = Token(str(uuid4()), hashed(secret), kind, holder, credential, name, match, now, now)
        await self._store.execute(
            "INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            *astuple(token),
        )
        return token, secret

    async def use(self, hash: str) -> Token | None:
        """The token with this hash, unless it has run out. Using it renews it."""
        known, now = self._recent.get(hash), self._now()
        if known and now - known.used_at < _NOTE_USE_EVERY_MS:
            return known
        rows = await self._store.query("SELECT * FROM tokens WHERE hash = ?", hash)
        if not rows or (token := Token(**rows[0])).expired(now):
            return None
        if token.kind == "operator":  # It has no stream to be revoked in, so it is read each time.
            return token
        if now - token.used_at >= _NOTE_USE_EVERY_MS:
            await self._store.execute("UPDATE tokens SET used_at = ? WHERE hash = ?", now, hash)
            token = replace(token, used_at=now)
        self._recent[hash] = token
        return token

    async def of(self, holder: str) -> list[Token]:
        rows = await self._store.query("SELECT * FROM tokens WHERE holder = ?", holder)
        now = self._now()
        return [token for row in rows if not (token := Token(**row)).expired(now)]

    async def erase(self, token: Token) -> None:
        await self._store.execute("DELETE FROM tokens WHERE hash = ?", token.hash)

    async def erase_expired(self) -> None:
        for kind, life_ms in LIFE_MS.items():
            await self._store.execute(
                "DELETE FROM tokens WHERE kind = ? AND used_at <= ?", kind, self._now() - life_ms
            )


def new_secret() -> str:
    return f"sst_{secrets.token_urlsafe(32)}"


def hashed(secret: str) -> str:
    # A token has 256 random bits, so a slow password hash would add nothing.
    return sha256(secret.encode()).hexdigest()
