"""The lobby on the wire: seeks, series and one's own queue."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from domain.forms import Form
from domain.rules import Custody
from domain.time_controls import TimeControl
from schemas.queries import PageQuery, Word
from schemas.signing_in import AsksForCookie, PublicKey
from schemas.views import ListedMatch, MatchView, PlayerView, SignedUp, View
from scoresheet.record.canonical import Json

QueuePlace = Literal[
    "offered_to_me",
    "my_move",
    "their_move",
    "offered_by_me",
    "not_started",
    "hot_seat",
    "kept_run",
    "finished",
]
QueueGroup = Literal["pending", "active", "finished"]


class SeekQuery(PageQuery):
    game: Word | None = None
    sort: Word = "created:desc"
    """`created`, then `:asc` or `:desc` (the default)."""


class QueueQuery(PageQuery):
    group: QueueGroup | None = None
    cursor: Annotated[str, StringConstraints(max_length=4000)] | None = None
    """The `next` of the page before. It grows by a character for six unfinished matches."""
    sort: Word = "queue"
    """`queue`, `created` or `ended`, then `:asc` or `:desc` (the default)."""


class LinkClaim(AsksForCookie):
    link: Annotated[str, StringConstraints(max_length=200)]
    """The token: what follows the slash in the link's fragment."""
    public_key: PublicKey | None = None
    custody: Custody = "server"


class LinkQuestion(Form):
    link: Annotated[str, StringConstraints(max_length=200)]


class LinkTerms(View):
    game: str
    settings: Json
    clock: TimeControl | None
    version: int
    """Send it as `expect`, so as not to be seated under terms that have changed since."""


class ClaimedSeat(SignedUp):
    match: MatchView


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
