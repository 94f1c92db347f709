"""Embedding on the wire: the operator's tokens and origins, and the summary."""

from typing import Annotated

from pydantic import Field, StringConstraints

from domain.embedding import (
    MAX_LIFE_MS,
    MAX_ORIGIN_LENGTH,
    MAX_ORIGINS,
    USUAL_LIFE_MS,
    EmbedScope,
    GrantStatus,
)
from domain.forms import Form
from schemas.queries import PageQuery, PositionQuery, Word
from schemas.signing_in import AccountChanged
from schemas.standings import CareerCounts, CareerGame, Headline
from schemas.views import OutcomeView, View

_Origin = Annotated[str, StringConstraints(max_length=MAX_ORIGIN_LENGTH)]


class NewEmbedToken(Form):
    scope: EmbedScope = "board"
    """`board` opens `/embed`, and `data` also opens `GET /v1/embed/summary`."""
    label: Word = ""
    """Whom or what it is for. Only the operator sees it."""
    lasts_ms: Annotated[int, Field(ge=1, le=MAX_LIFE_MS)] = USUAL_LIFE_MS


class EmbeddingChange(Form):
    origins: Annotated[list[_Origin], Field(max_length=MAX_ORIGINS)]
    """All that may frame `/embed`, each like `https://club.example.org`."""


class EmbedTokenQuery(PageQuery):
    sort: Word = "made:desc"
    """`made` or `expires`, then `:asc` or `:desc` (the default)."""


class SummaryQuery(PositionQuery):
    player: Word | None = None
    """A name, whatever its case or Unicode form."""


class EmbeddingView(View):
    epoch: int
    origins: list[str]


class EmbeddingChanged(EmbeddingView, AccountChanged):
    pass


class EmbedTokenView(View):
    id: str
    scope: EmbedScope
    label: str
    status: GrantStatus
    epoch: int
    made_at: int
    expires_at: int


class EmbedTokenPage(View):
    items: list[EmbedTokenView]
    next: str | None


class MintedEmbedToken(EmbedTokenView, AccountChanged):
    token: str | None
    """Shown this once: a repeat of the request has null."""


class SummaryCounts(View):
    matches: int
    games: dict[str, int]
    """By slug, the most played first."""


class SummaryResult(View):
    game: str
    ended_at: int
    players: list[str | None]
    """Each seat's name. A guest has null."""
    outcome: OutcomeView


class SummaryPlayer(CareerCounts, Headline):
    name: str
    games: list[CareerGame]
    recent: list[SummaryResult]


class EmbedSummary(View):
    counts: SummaryCounts
    recent: list[SummaryResult]
    """The latest first."""
    player: SummaryPlayer | None
    """Null if none was asked for, or nobody has that name."""
    position: int
