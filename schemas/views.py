"""The shapes of answers. `presenting` builds them as plain dicts, and tests hold it to these."""

from typing import Any, Literal

from pydantic import ConfigDict, Field

from domain.described import Described
from domain.match.state import SeatKind, Status
from domain.rules import Aid, Custody, RulesText
from domain.time_controls import TimeControl
from scoresheet.record.canonical import Json


class View(Described):
    model_config = ConfigDict(extra="forbid")


class GameState(View):
    """Stands for each game's own state, which the OpenAPI document lists in its place."""

    model_config = ConfigDict(extra="allow")


class PlayerView(View):
    id: str
    name: str | None
    """Null for a guest."""
    bot: str | None = None
    """Its id as a bot, if this is a computer player."""


class SignedUp(View):
    player: PlayerView
    token: str | None
    """Send it as `Authorization: Bearer TOKEN`. It is shown this once, unless a cookie holds it."""
    position: int


class Me(View):
    player: PlayerView
    public_key: str | None


class SeatRange(View):
    min: int
    max: int
    counts: list[int]
    """Every size of table that the game takes."""


class CatalogueEntry(View):
    slug: str
    name: str
    family: str
    version: int
    """The version of the rules that new matches get."""
    seats: SeatRange
    settings: Json
    """A JSON Schema of the settings, with their defaults."""
    state: Json
    """A JSON Schema of a match's `state`."""
    commands: list[str]
    """The types of command that are this game's own."""
    clocks: dict[str, TimeControl | None]
    """The presets, under the default settings."""
    default_clock: str
    bots: list[str]
    rated: bool
    """Whether it can be rated, and so has a ladder."""
    secrets: bool
    """Whether it hides anything from a seat. If so, it cannot be refereed, posted or forked."""
    formats: list[str]
    """The formats in which a match can be exported, the usual one first."""
    rules: RulesText
    speeds: list[str] = Field(default_factory=list)
    """If it has any, it has a ladder for each."""
    aids: list[Aid] = Field(default_factory=list)
    """What can be asked for in its matches, except while a rated one runs."""
    guide: str | None = None
    """The slug of its strategy guide."""


class CataloguePage(View):
    items: list[CatalogueEntry]
    next: None


class OutcomeView(View):
    winners: list[int]
    """Empty in a draw, and in a match that was called off."""
    reason: str
    score: list[int] | None
    """By seat."""


class LegalView(View):
    """The caller owes one of `moves` or `decisions`, and may also send any of `options`."""

    moves: list[str] | None
    """Null where they cannot be listed."""
    decisions: list[Json]
    options: list[Json]


class PartialStep(View):
    step: str
    """As in `24/18`."""
    die: int
    to: int
    """The index of the partial play that it leads to."""


class PartialPlay(View):
    steps: list[PartialStep]
    """Each step from here after which a legal move can still be finished."""
    move: str | None
    """Where no step is left: the one of `legal.moves` that has been made."""


class PositionView(View):
    state: GameState
    turn: list[int]
    legal: LegalView
    """For the first seat on turn."""
    partial_plays: list[PartialPlay] | None = None
    """Only if asked for. The first has no step made yet."""
    outcome: OutcomeView | None
    notices: list[str]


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


class SealView(View):
    to: list[int]
    hash: str


class NextView(View):
    turn: list[int]
    due: int | None = None
    remaining_ms: list[int | None] | None = None


class EventView(View):
    match: str
    version: int
    prev: str
    type: str
    schema_: int = Field(alias="schema")
    at: int
    seat: int | None
    data: Json
    command: Json | None = None
    """On a command's first event: its body as sent. Null if it is sealed."""
    by: str | None = None
    """The player who sent the command; null for the server."""
    player_sig: str | None = None
    given: Json | None = None
    """Facts from outside that the command was decided with."""
    sealed: list[SealView] | None = None
    next: NextView | None = None
    """On a command's last event: who is waited for, and until when."""


class OpenedPart(View):
    salt: str
    data: Any


class EntryView(View):
    event: EventView
    hash: str
    sig: str | None = None
    """The server's signature, on a command's last event: the player's receipt."""
    key: str | None = None
    opened: list[OpenedPart] | None = None


class EntryList(View):
    items: list[EntryView]
    next: str | None


class ConsistencyProof(View):
    old_size: int = Field(alias="from")
    size: int = Field(alias="to")
    hashes: list[str]
    """As RFC 6962 orders them."""


class RecordProof(View):
    checkpoint: str
    """The latest when the record was fetched."""
    index: int
    hashes: list[str]
    """The audit path of RFC 6962, from the hash of `match_ended` to the checkpoint's root."""
    consistency: list[ConsistencyProof] = Field(default_factory=list)
    """From each older checkpoint that was asked for."""


class RecordFile(View):
    format: Literal["scoresheet-record/1"]
    entries: list[EntryView]
    proof: RecordProof | None = None
    """There once a checkpoint covers the match."""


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


class KeyView(View):
    public_key: str
    since: int
    verifier_key: str
    """The same key, as the tools for signed notes take it."""


class KeyList(View):
    items: list[KeyView]
    """The current key first."""
    next: None


class Health(View):
    status: Literal["ok"]
    version: str
    bot_engine: str
    """What the hard backgammon bot plays by: `external`, `bgsage`, `gnubg` or `built-in`."""
    board_engines: dict[str, str] = Field(default={})
    """By game: what `grade-5` plays it by, which is `stockfish`, `gnugo` or `built-in`."""


class Readiness(View):
    status: Literal["ok"]
    position: int
    projections: dict[str, int]
    """The position that each read model has reached."""
    bus: Literal["connected", "away"]
