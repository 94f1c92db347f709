"""The lobby on the wire: seeks, series and one's own queue."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.forms import Form
from schemas.queries import Query
from schemas.views import ListedMatch, MatchView, PlayerView, View
from scoresheet.record.canonical import MAX_INTEGER

MAX_PAGE = 200

QueuePlace = Literal[
    "offered_to_me", "my_move", "their_move", "offered_by_me", "not_started", "hot_seat", "finished"
]
QueueGroup = Literal["pending", "active", "finished"]

_Word = Annotated[str, StringConstraints(max_length=100, pattern=r"^[^\x00-\x1f]*$")]


class _Paged(Query):
    limit: Annotated[int, Field(ge=1, le=MAX_PAGE)] = 50
    cursor: Annotated[str, StringConstraints(max_length=300)] | None = None
    """The `next` of the page before."""
    min_position: Annotated[int, Field(ge=0, le=MAX_INTEGER)] = 0
    """Wait briefly until the list holds the write that answered with this position."""


class SeekQuery(_Paged):
    game: _Word | None = None
    sort: _Word = "created:desc"
    """`created`, then `:asc` or `:desc` (the default)."""


class QueueQuery(_Paged):
    group: QueueGroup | None = None
    sort: _Word = "queue"
    """`queue`, `created` or `ended`, then `:asc` or `:desc` (the default)."""


class Declining(Form):
    """There is nothing to say."""


class SeekView(ListedMatch):
    host: PlayerView


class SeekList(View):
    items: list[SeekView]
    next: str | None
    position: int


class QueuedMatch(ListedMatch):
    place: QueuePlace
    group: QueueGroup


class QueuePage(View):
    items: list[QueuedMatch]
    next: str | None
    my_move: int
    """How many matches wait on your move."""
    places: dict[QueuePlace, int]
    """How many matches each place has, whatever the `group` asked for."""
    position: int


class SeriesView(View):
    id: str
    host: str
    opponent: str
    wins: list[int]
    """The host's, and the opponent's."""
    matches: list[MatchView]
    position: int
