"""The WebSocket's frames. A `command` frame is a command's body with `op` and `match` added."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from domain.commands import CommandId
from domain.forms import Form
from schemas.aids import HintsFrame
from schemas.company.messages import MessageFrame
from schemas.company.reactions import ReactionFrame
from schemas.lobby import SeekView
from schemas.lrgp import LrgpFrame
from schemas.problems import Problem
from schemas.queries import Count
from schemas.views import EntryView, MatchView, PlayerView, SeatRating, View


class Hello(Form):
    """The first frame. Others may follow it without waiting for the welcome."""

    op: Literal["hello"]
    token: Annotated[str, StringConstraints(max_length=200)] | None = None
    """A browser that has the cookie leaves it out."""


class _Subject(Form):
    match: str | None = None
    topic: Literal["mine", "lobby", "lrgp"] | None = None
    """`mine` is every match in which you hold or are offered a seat, present and future.
    `lobby` is the list of seeks, and `lrgp` your inbox of mesh envelopes."""

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if (self.match is None) == (self.topic is None):
            raise ValueError("Give either `match` or `topic`")
        return self


class Watch(_Subject):
    """Get the entries after a version, and then each new one."""

    op: Literal["watch"]
    after: Count = 0
    view: bool = True
    """False leaves the match's view out of each frame, for a client that keeps its own board."""
    cursor: Annotated[str, StringConstraints(max_length=300)] | None = None
    """For the topic `lrgp`: that of the last item which you have."""


class Unwatch(_Subject):
    op: Literal["unwatch"]


class CommandEnvelope(Form):
    model_config = ConfigDict(extra="ignore")

    op: Literal["command"]
    match: str
    id: CommandId
    """Needed on a socket, since it is all that ties an answer to its command."""


class Welcome(View):
    op: Literal["welcome"]
    player: PlayerView


class Events(View):
    """Each entry comes exactly once, in order. A long backlog has `view` on its last frame only."""

    op: Literal["events"]
    match: str
    entries: list[EntryView]
    view: MatchView | None = None


class Watching(View):
    """The backlog is done, and what follows is live."""

    op: Literal["watching"]
    match: str | None = None
    version: int | None = None
    view: MatchView | None = None
    topic: str | None = None


class Ratings(View):
    """Follows the end of a rated match."""

    op: Literal["ratings"]
    match: str
    ratings: list[SeatRating]
    ip: list[int] | None = None


class LobbyFrame(View):
    """The newest seeks, on watching the lobby and at each change."""

    op: Literal["lobby"]
    seeks: list[SeekView]


class Ack(View):
    op: Literal["ack"]
    id: str
    match: str
    version: int
    position: int


class StaleFrame(View):
    """Not an error: the match moved on before the command arrived."""

    op: Literal["stale"]
    id: str
    match: str
    version: int


class ProblemFrame(Problem):
    op: Literal["problem"]
    id: str | None
    match: str | None = None


ServerFrame = Annotated[
    Welcome
    | Events
    | Watching
    | Ratings
    | LobbyFrame
    | Ack
    | StaleFrame
    | ProblemFrame
    | ReactionFrame
    | HintsFrame
    | LrgpFrame
    | MessageFrame,
    Field(discriminator="op"),
]
