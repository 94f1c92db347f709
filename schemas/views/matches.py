"""A match: by itself, in the answer to a command, and in a list."""

from typing import Literal

from domain.match.state import SeatKind, Status
from domain.rules import Custody
from domain.time_controls import TimeControl
from schemas.views.base import GameState, View
from schemas.views.games import (
    LegalView,
    OutcomeView,
)
from schemas.views.players import PlayerView
from schemas.views.records import (
    EntryView,
)
from scoresheet.record.canonical import Json


class SeatView(View):
    kind: SeatKind
    """How the host asked for it to be filled; `me` is the host."""
    player: PlayerView | None
    offered_to: PlayerView | None = None
    custody: Custody | None = None
    away_since: int | None = None
    """When the player's last socket was found closed, in a match that they can lose by it."""
    link: str | None = None
    """The token to `join` with. Only the answer to the request that makes it has it."""
    url: str | None = None
    """With `link`: the address to send."""
    qr: str | None = None
    """That address as a QR code, in an SVG data URI."""
    sms: str | None = None
    """An `sms:` link to a message that holds it."""


class OriginView(View):
    """Where a match came from."""

    kind: Literal["seek", "rematch", "series", "fork", "posted", "imported"]
    match: str | None = None
    """The one that a rematch or a fork follows."""
    version: int | None = None
    head: str | None = None
    """The hash at that `version` of a fork's source."""
    series: str | None = None
    number: int | None = None
    of: int | None = None
    start: str | None = None
    """The position in which an imported game began, unless it is the usual one."""
    imported: bool | None = None
    """A fork plays on from a game that was imported."""


class ImportedPlayers(View):
    players: list[str | None]
    """By seat, as the file names them. The seats themselves are held by whoever imported it."""


class ImportedHeading(ImportedPlayers):
    tags: dict[str, str]
    """The file's own, such as `Event` or `KM`. Nothing vouches for them."""


class ClockView(View):
    control: TimeControl
    now: int
    deadline: int | None
    """When the first running clock falls."""
    remaining_ms: list[int | None]
    """Each seat's reserve at `now`. A bot has none."""
    running: list[int]
    delay_left_ms: list[int | None] | None = None
    periods_left: list[int | None] | None = None
    period_left_ms: list[int | None] | None = None


class RatingChange(View):
    before: int
    after: int


class SeatRating(RatingChange):
    """On the game's own ladder."""

    pool: Literal["people", "computer"]
    overall: RatingChange


class MatchView(View):
    id: str
    game: str
    settings: Json
    status: Status
    version: int
    head: str
    """The hash of the last event."""
    host: str
    created_at: int
    rated: bool
    unrated_because: str | None
    resigning: bool
    terms_open: bool
    """The host can still send `change_terms`."""
    origin: OriginView | None
    seats: list[SeatView]
    you: list[int]
    turn: list[int]
    """The seats that owe something."""
    moves: int
    state: GameState
    legal: LegalView
    draw_offer: int | None
    """The seat whose offer of a draw stands."""
    clock: ClockView | None
    due: int | None
    """When the match will end by itself if nobody acts."""
    stale: bool
    """Nobody has moved for 14 days. That ends nothing."""
    outcome: OutcomeView | None
    notices: list[str]
    """Where the terms differ from what was asked."""
    imported: ImportedHeading | None = None
    ratings: list[SeatRating] | None = None
    """By seat, once a rated match's result has been projected."""
    ip: list[int] | None = None
    """What the match paid each seat, likewise."""
    conventions: Json | None = None
    """Those that differ from the usual, if any do."""


class CreatedMatch(MatchView):
    position: int


class CommandAnswer(View):
    version: int
    position: int
    entries: list[EntryView]
    match: MatchView


class ListedMatch(View):
    id: str
    game: str
    family: str
    settings: Json
    clock: TimeControl | None
    status: Status
    rated: bool
    resigning: bool
    origin: OriginView | None
    version: int
    moves: int
    seats: list[SeatView]
    turn: list[int]
    outcome: OutcomeView | None
    created_at: int
    started_at: int | None
    ended_at: int | None
    imported: ImportedPlayers | None = None


class MatchList(View):
    items: list[ListedMatch]
    next: str | None
    facets: dict[str, dict[str, int]]
    """How many matches each `game`, `family` and `status` has, under the other filters."""
    position: int
    """How much of the log the list holds."""
