"""The requests board."""

from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from domain.forms import Form
from domain.requests_board import MAX_TEXT_LENGTH, MAX_TITLE_LENGTH, Effort, Kind, Priority, Stage
from schemas.queries import PageQuery, Word
from schemas.views import PlayerView, View


class NewBoardRequest(Form):
    kind: Kind
    title: Annotated[str, StringConstraints(min_length=1, max_length=MAX_TITLE_LENGTH)]
    text: Annotated[str, StringConstraints(max_length=MAX_TEXT_LENGTH)] = ""
    priority: Priority = "normal"
    effort: Effort | None = None


class Weighing(Form):
    """A field that is left out stays as it is."""

    priority: Priority = "normal"
    effort: Effort | None = None


class BoardMove(Form):
    to: Stage


class RequestsQuery(PageQuery):
    status: Stage | None = None
    kind: Kind | None = None
    priority: Priority | None = None
    effort: Effort | None = None
    asked_by: UUID | None = None
    sort: Word = "posted:desc"
    """`posted`, `moved`, `priority` or `effort`, then `:asc` or `:desc` (the default)."""


class BoardActor(View):
    player: PlayerView | None
    """Null for the operator."""


class BoardRequestView(View):
    id: str
    kind: Kind
    title: str
    text: str
    asked_by: BoardActor
    priority: Priority
    effort: Effort | None
    status: Stage
    claimed_by: BoardActor | None
    """Who is doing it, or did."""
    claim_ends: int | None
    posted_at: int
    moved_at: int
    moves: list[Stage]
    """Where the caller may move it."""


class ChangedBoardRequest(BoardRequestView):
    position: int


class RequestsPage(View):
    items: list[BoardRequestView]
    next: str | None
    position: int
