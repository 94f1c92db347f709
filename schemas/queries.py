"""Query strings. A parameter that is not listed is refused by name."""

from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from domain.match.state import Status
from scoresheet.record.canonical import MAX_INTEGER

_Count = Annotated[int, Field(ge=0, le=MAX_INTEGER)]
Word = Annotated[str, StringConstraints(max_length=100, pattern=r"^[^\x00-\x1f]*$")]

MAX_EVENTS_PER_PAGE = 1000


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class PositionQuery(Query):
    min_position: _Count = 0
    """Wait briefly until the list holds the write that answered with this position."""


class PageQuery(PositionQuery):
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    cursor: Annotated[str, StringConstraints(max_length=300)] | None = None
    """The `next` of the page before."""


class MatchQuery(Query):
    at: Annotated[int, Field(ge=1, le=MAX_INTEGER)] | None = None
    """Show the match as it was at this version."""
    min_position: _Count = 0
    """The match itself never lags. This waits briefly for its `ratings` and `ip`."""


class EventsQuery(Query):
    after: _Count = 0
    """Begin after this version."""
    limit: Annotated[int, Field(ge=1, le=MAX_EVENTS_PER_PAGE)] = MAX_EVENTS_PER_PAGE
    cursor: _Count | None = None
    """The `next` of the page before."""
    min_position: _Count = 0
    """Makes no difference, since a match's events never lag."""


class MatchListQuery(PageQuery):
    player: UUID | None = None
    """Only matches in which this player holds or is offered a seat."""
    game: Word | None = None
    family: Word | None = None
    status: Status | None = None
    rated: bool | None = None
    sort: Word = "created:desc"
    """`created`, `started`, `ended` or `moves`, then `:asc` or `:desc` (the default)."""
