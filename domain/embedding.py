"""Who may embed a board: the operator's embed tokens, and the origins that may frame it."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.refusals import Refused, quoted
from domain.streams import Aggregate
from domain.time_controls import DAY_MS

EmbedScope = Literal["board", "data"]
GrantStatus = Literal["open", "expired", "retired"]

USUAL_LIFE_MS = 365 * DAY_MS
MAX_LIFE_MS = 3650 * DAY_MS
# They all go in one header, and proxies refuse an answer whose headers pass 4 KiB.
MAX_ORIGINS = 30
MAX_ORIGIN_LENGTH = 100

WHOLE_SITE = "site"
"""The key of the one stream that `EMBEDDING` has."""

_ORIGIN = re.compile(r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::([1-9][0-9]{0,4}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


@dataclass(frozen=True, slots=True, kw_only=True)
class EmbedTokenMinted(Event):
    """The token itself is in no event: it is `id` with a signature."""

    name = "embed_token_minted"

    by: str
    id: str
    scope: EmbedScope
    label: str
    expires_at: int


@dataclass(frozen=True, slots=True, kw_only=True)
class EmbedEpochBegan(Event):
    """It retires every token that was minted before it."""

    name = "embed_epoch_began"

    by: str
    epoch: int


@dataclass(frozen=True, slots=True, kw_only=True)
class EmbedOriginsListed(Event):
    name = "embed_origins_listed"

    by: str
    origins: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Grant:
    """What one token opens, and until when."""

    id: str
    scope: EmbedScope
    label: str
    epoch: int
    made_at: int
    expires_at: int


@dataclass(frozen=True, slots=True)
class Embedding:
    epoch: int = 1
    origins: tuple[str, ...] = ()
    grants: tuple[Grant, ...] = ()

    def grant(self, id: str) -> Grant | None:
        return next((grant for grant in self.grants if grant.id == id), None)

    def status(self, grant: Grant, now: int) -> GrantStatus:
        if grant.epoch < self.epoch:
            return "retired"
        return "expired" if now >= grant.expires_at else "open"


def clean_origin(text: str) -> str:
    """An origin as a browser writes it. Nothing else can reach the header that lists them."""
    found = _ORIGIN.fullmatch(text.strip().lower()) if text.isascii() else None
    if found is None or int(found[3] or 0) > 65_535:
        detail = (
            f"{quoted(text)} is not an origin. Write it like https://club.example.org, in ASCII,"
            " with a port if it has one, and with no path or wildcard."
        )
        raise Refused("bad_origin", detail)
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def _evolve(embedding: Embedding, event: Event, at: int) -> Embedding:
    match event:
        case EmbedTokenMinted(id=id, scope=scope, label=label, expires_at=expires_at):
            grant = Grant(id, scope, label, embedding.epoch, at, expires_at)
            return replace(embedding, grants=(*embedding.grants, grant))
        case EmbedEpochBegan(epoch=epoch):
            return replace(embedding, epoch=epoch)
        case EmbedOriginsListed(origins=origins):
            return replace(embedding, origins=origins)
    return embedding


EMBEDDING = Aggregate(
    "embedding", Embedding(), (EmbedTokenMinted, EmbedEpochBegan, EmbedOriginsListed), _evolve
)
