"""The requests board: features, fixes and chores, and who may move each where."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.refusals import Conflict, Forbidden
from domain.streams import Aggregate
from domain.time_controls import HOUR_MS

CLAIM_MS = 6 * HOUR_MS
MAX_TITLE_LENGTH = 120
MAX_TEXT_LENGTH = 4000

Kind = Literal["feature", "fix", "chore"]
Priority = Literal["low", "normal", "high"]
Effort = Literal["small", "medium", "large"]
Stage = Literal["open", "in_progress", "done", "dropped"]
Role = Literal["member", "asker", "claimant"]

MOVES: Mapping[tuple[Stage, Stage], tuple[Role, ...]] = {
    ("open", "in_progress"): ("member",),
    ("in_progress", "done"): ("claimant",),
    ("open", "dropped"): ("asker",),
    ("in_progress", "dropped"): ("asker",),
    ("dropped", "open"): ("asker",),
}
"""Every move that there is, and who may make it besides the operator."""
WEIGHERS: tuple[Role, ...] = ("asker", "claimant")


@dataclass(frozen=True, slots=True)
class Actor:
    id: str
    operator: bool = False


@dataclass(frozen=True, slots=True)
class BoardRequest:
    kind: Kind
    title: str
    text: str
    asker: Actor
    priority: Priority
    effort: Effort | None
    posted_at: int
    moved_at: int
    stage: Stage = "open"
    claimant: Actor | None = None
    """Who is doing it, or did."""

    @property
    def claim_ends(self) -> int | None:
        return self.moved_at + CLAIM_MS if self.stage == "in_progress" else None

    def as_of(self, now: int) -> "BoardRequest":
        """A claim lapses by the clock alone, so it needs no event and no timer."""
        lapsed = self.claim_ends is not None and self.claim_ends <= now
        return replace(self, stage="open", claimant=None) if lapsed else self

    def allows(self, actor: Actor, roles: tuple[Role, ...]) -> bool:
        holders = {"member": actor, "asker": self.asker, "claimant": self.claimant}
        return actor.operator or any(holders[role] == actor for role in roles)

    def moves_for(self, actor: Actor) -> list[Stage]:
        return [
            to
            for (at, to), roles in MOVES.items()
            if at == self.stage and self.allows(actor, roles)
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardEvent(Event):
    by: str
    by_operator: bool = False

    @property
    def actor(self) -> Actor:
        return Actor(self.by, self.by_operator)


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestPosted(BoardEvent):
    name = "request_posted"

    kind: Kind
    title: str
    text: str
    priority: Priority
    effort: Effort | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestWeighed(BoardEvent):
    name = "request_weighed"

    priority: Priority
    effort: Effort | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestMoved(BoardEvent):
    name = "request_moved"

    to: Stage


def move_request(request: BoardRequest, actor: Actor, to: Stage) -> RequestMoved:
    roles = MOVES.get((request.stage, to))
    if roles is None:
        onward = " or ".join(stage for at, stage in MOVES if at == request.stage) or "nothing else"
        detail = f"This request is {request.stage}, and from there it can become {onward}."
        raise Conflict("no_such_move", detail)
    _check_allowed(request, actor, roles)
    return RequestMoved(by=actor.id, by_operator=actor.operator, to=to)


def weigh_request(
    request: BoardRequest, actor: Actor, priority: Priority, effort: Effort | None
) -> list[Event]:
    _check_allowed(request, actor, WEIGHERS)
    if (priority, effort) == (request.priority, request.effort):
        return []
    return [
        RequestWeighed(by=actor.id, by_operator=actor.operator, priority=priority, effort=effort)
    ]


def _check_allowed(request: BoardRequest, actor: Actor, roles: tuple[Role, ...]) -> None:
    if not request.allows(actor, roles):
        detail = f"That is for the request's {' or '.join(roles)}, or for the operator."
        raise Forbidden("not_your_request", detail)


def _evolve(request: BoardRequest | None, event: Event, at: int) -> BoardRequest | None:
    match event:
        case RequestPosted(kind=kind, title=title, text=text, priority=priority, effort=effort):
            return BoardRequest(kind, title, text, event.actor, priority, effort, at, at)
        case RequestWeighed() if request:
            return replace(request, priority=event.priority, effort=event.effort)
        case RequestMoved(to=to) if request:
            claimant = {"in_progress": event.actor, "done": request.claimant}.get(to)
            return replace(request, stage=to, claimant=claimant, moved_at=at)
    return request


BOARD_REQUEST = Aggregate[BoardRequest | None](
    "board_request", None, (RequestPosted, RequestWeighed, RequestMoved), _evolve
)
