"""Minting and checking embed tokens.

A token is a grant's id with a signature. The log says what the grant opens and until when, and
holds no signature, so no copy of the database gives anybody a token.
"""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import uuid4

from commands.once import Once
from commands.streams import Changes, Streams
from commands.wall_clock import Now
from domain.embedding import (
    EMBEDDING,
    WHOLE_SITE,
    Embedding,
    EmbedEpochBegan,
    EmbedOriginsListed,
    EmbedScope,
    EmbedTokenMinted,
    Grant,
    clean_origin,
)

_PREFIX = "sse_"


def is_embed_token(secret: str | None) -> bool:
    """By its looks alone. No sign-in token begins this way."""
    return secret is not None and secret.startswith(_PREFIX)


@dataclass(frozen=True, slots=True)
class Minted:
    id: str
    token: str | None
    """None for a repeat, since a secret is never handed out twice."""
    position: int


class Embeds:
    def __init__(self, streams: Streams, secret: bytes, now: Now) -> None:
        self._streams = streams
        self._key = hmac.digest(secret, b"scoresheet/embed-tokens/1", "sha256")
        self._now = now

    async def load(self) -> Embedding:
        return (await self._streams.load(EMBEDDING, WHOLE_SITE)).state

    async def grant_of(self, token: str | None) -> Grant | None:
        """None unless it is a token of ours that is good now."""
        id = (token or "").removeprefix(_PREFIX).partition(".")[0]
        if not (token and token.isascii() and hmac.compare_digest(token, self._token(id))):
            return None
        embedding = await self.load()
        grant = embedding.grant(id)
        return grant if grant and embedding.status(grant, self._now()) == "open" else None

    async def mint(
        self, by: str, scope: EmbedScope, label: str, life_ms: int, once: Once
    ) -> Minted:
        async def decide(changes: Changes) -> tuple[str, str | None]:
            if earlier := await once.earlier(self._streams):
                return earlier[0], None
            id, end = str(uuid4()), changes.at + life_ms
            minted = EmbedTokenMinted(by=by, id=id, scope=scope, label=label, expires_at=end)
            changes.add(await self._streams.load(EMBEDDING, WHOLE_SITE), minted)
            once.note(changes, id)
            return id, self._token(id)

        (id, token), position = await self._streams.commit(decide)
        return Minted(id, token, position)

    async def begin_epoch(self, by: str) -> int:
        return await self._streams.amend(
            EMBEDDING, WHOLE_SITE, lambda held, _: [EmbedEpochBegan(by=by, epoch=held.epoch + 1)]
        )

    async def list_origins(self, by: str, wished: Iterable[str]) -> int:
        origins = tuple(dict.fromkeys(map(clean_origin, wished)))
        listed = EmbedOriginsListed(by=by, origins=origins)
        return await self._streams.amend(
            EMBEDDING, WHOLE_SITE, lambda held, _: [] if held.origins == origins else [listed]
        )

    def _token(self, id: str) -> str:
        signature = urlsafe_b64encode(hmac.digest(self._key, id.encode(), "sha256")[:24])
        return f"{_PREFIX}{id}.{signature.decode()}"
