"""Checkpoints of the log, its leaves, and proofs."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from schemas.queries import Count, Ordinal, Query
from schemas.views import View

MAX_OLDER_CHECKPOINTS = 16


class CheckpointsQuery(Query):
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    cursor: Ordinal | None = None
    """The `next` of the page before."""


class LeavesQuery(Query):
    limit: Annotated[int, Field(ge=1, le=1000)] = 1000
    cursor: Count = 0
    """The index to begin at, which is also the `next` of the page before."""


class InclusionQuery(Query):
    index: Count
    size: Ordinal | None = None
    """Left out, that of the latest checkpoint."""


class ConsistencyQuery(Query):
    old_size: Ordinal = Field(alias="from")
    size: Ordinal | None = Field(None, alias="to")
    """Left out, that of the latest checkpoint."""


class RecordQuery(BaseModel):
    """Unlike a `Query`, it passes over other parameters, since programs rely on that here."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    checkpoint: list[Ordinal] = Field(default_factory=list, max_length=MAX_OLDER_CHECKPOINTS)
    """The size of a checkpoint that you kept. The `proof` then shows that the log extends it."""


class CheckpointView(View):
    size: int
    root: str
    at: int
    """When it was published. This is not signed."""
    note: str
    """The checkpoint itself, in the C2SP format."""


class CheckpointList(View):
    items: list[CheckpointView]
    """The newest first."""
    next: str | None


class LeafView(View):
    index: int
    hash: str
    """Of a `match_ended` event. The leaf is these 32 bytes."""


class LeafList(View):
    items: list[LeafView]
    next: str | None


class InclusionProof(View):
    index: int
    size: int
    hashes: list[str]
    """The audit path of RFC 6962, from the leaf upwards."""
