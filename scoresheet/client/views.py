"""The shapes of what the server shows. `state` is each game's own."""

from typing import Literal, NotRequired, TypedDict

from scoresheet.record.canonical import Json


class PlayerView(TypedDict):
    id: str
    name: str | None
    bot: NotRequired[str]


class SeatView(TypedDict):
    kind: Literal["me", "open", "link", "player", "bot"]
    player: PlayerView | None
    offered_to: NotRequired[PlayerView]
    custody: NotRequired[Literal["server", "player"]]
    away_since: NotRequired[int]


class LegalView(TypedDict):
    moves: list[str] | None
    decisions: list[Json]
    options: list[Json]


class ClockView(TypedDict):
    control: Json
    now: int
    deadline: int | None
    remaining_ms: list[int | None]
    running: list[int]
    delay_left_ms: NotRequired[list[int | None]]
    periods_left: NotRequired[list[int | None]]
    period_left_ms: NotRequired[list[int | None]]


class OutcomeView(TypedDict):
    winners: list[int]
    reason: str
    score: list[int] | None


class ImportedHeading(TypedDict):
    players: list[str | None]
    tags: dict[str, str]


class MatchView(TypedDict):
    id: str
    game: str
    settings: Json
    status: Literal["waiting", "playing", "finished", "aborted", "expired"]
    version: int
    head: str
    host: str
    created_at: int
    rated: bool
    unrated_because: str | None
    resigning: bool
    terms_open: bool
    origin: Json | None
    seats: list[SeatView]
    you: list[int]
    turn: list[int]
    moves: int
    state: Json
    legal: LegalView
    draw_offer: int | None
    clock: ClockView | None
    due: int | None
    stale: bool
    outcome: OutcomeView | None
    notices: list[str]
    imported: NotRequired[ImportedHeading]
    ratings: NotRequired[list[Json]]
    ip: NotRequired[list[int]]
    conventions: NotRequired[Json]


class ImportProblem(TypedDict):
    line: int
    game: int
    code: str
    detail: str


class ImportAnswer(TypedDict):
    items: list[MatchView]
    problems: list[ImportProblem]
    position: int
