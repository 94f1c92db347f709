"""Query strings. A parameter that is not listed is refused by name."""

from datetime import date
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from domain.commands import MAX_SEATS
from domain.match.state import Status
from domain.opinions import Verdict
from domain.time_controls import DAY_MS
from scoresheet.record.canonical import MAX_INTEGER

Count = Annotated[int, Field(ge=0, le=MAX_INTEGER)]
Ordinal = Annotated[int, Field(ge=1, le=MAX_INTEGER)]
Word = Annotated[str, StringConstraints(max_length=100, pattern=r"^[^\x00-\x1f]*$")]

MAX_EVENTS_PER_PAGE = 1000


class Query(BaseModel):
    # Not `Described`, since FastAPI takes a parameter's description from the field itself.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class PositionQuery(Query):
    min_position: Count = 0
    """Wait briefly until the list holds the write that answered with this position."""


class PageQuery(PositionQuery):
    limit: Annotated[int, Field(ge=1, le=200)] = 50
    cursor: Annotated[str, StringConstraints(max_length=300)] | None = None
    """The `next` of the page before."""


class MatchQuery(Query):
    at: Ordinal | None = None
    """Show the match as it was at this version."""
    min_position: Count = 0
    """The match itself never lags. This waits briefly for its `ratings` and `ip`."""
    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)] | None = None
    """Of several seats that are yours, the one whose `state` and `legal` a shared screen needs."""


class EventsQuery(Query):
    after: Count = 0
    """Begin after this version."""
    limit: Annotated[int, Field(ge=1, le=MAX_EVENTS_PER_PAGE)] = MAX_EVENTS_PER_PAGE
    cursor: Count | None = None
    """The `next` of the page before."""
    min_position: Count = 0
    """Makes no difference, since a match's events never lag."""


_Moment = Annotated[str, StringConstraints(pattern=r"^([0-9]{1,15}|[0-9]{4}-[0-9]{2}-[0-9]{2})$")]


class MatchListQuery(PageQuery):
    search: Word | None = None
    """Part of a player's name or of a game's, or a match's id."""
    player: UUID | None = None
    """Only matches in which this player holds or is offered a seat."""
    against: UUID | None = None
    """Only those in which `player`, or else the caller, met this one."""
    outcome: Literal["won", "lost", "drawn"] | None = None
    """For `player`, or else for the caller."""
    verdict: Verdict | None = None
    """The caller's own."""
    game: Word | None = None
    family: Word | None = None
    size: Annotated[int, Field(ge=1, le=99)] | None = None
    status: Status | None = None
    result: Literal["first", "second", "other", "draw"] | None = None
    """Which seat won: 0, 1, a later one or none."""
    reason: Word | None = None
    """One, or several with commas: some games say `resign`, and others `resigned`."""
    pool: Word | None = None
    """`people`, `computer` or a backgammon speed."""
    rated: bool | None = None
    since: _Moment | None = Field(None, alias="from")
    """The earliest start, in milliseconds or as a UTC date."""
    until: _Moment | None = Field(None, alias="to")
    """The latest start. A date includes the whole of that day."""
    sort: Word = "created:desc"
    """`created`, `started`, `ended` or `moves`, then `:asc` or `:desc` (the default)."""

    @field_validator("since", "until")
    @classmethod
    def _is_a_moment(cls, text: str | None) -> str | None:
        _ms(text)
        return text

    @property
    def since_ms(self) -> int:
        return _ms(self.since)

    @property
    def until_ms(self) -> int:
        return _ms(self.until) + (DAY_MS - 1 if "-" in (self.until or "") else 0)


def _ms(moment: str | None) -> int:
    if moment and "-" in moment:
        return (date.fromisoformat(moment) - date(1970, 1, 1)).days * DAY_MS
    return int(moment or 0)
