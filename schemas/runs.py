"""The tables that all solo games share, on the wire."""

from typing import Any, Literal

from domain.runs.views import RunStanding
from schemas.queries import PageQuery, Word
from schemas.standings import BoardQuery, BoardRow
from schemas.views import PlayerView, View

Countdown = Literal["none", "tortoise", "fox", "rabbit"]


class FastestQuery(PageQuery):
    list: Word | None = None
    """Only the tables of this word list or language."""
    variety: Word | None = None
    """Only those of this variety, such as `en-5-classic-medium`."""
    countdown: Countdown | None = None
    sort: Word = "variety:asc"
    by: Literal["elapsed_ms", "total_ms"] = "elapsed_ms"
    """The time that ranks the solves."""


class PointsQuery(BoardQuery):
    list: Word | None = None
    """One word list or language of `game`."""


class SolvesQuery(PageQuery):
    game: Word | None = None
    sort: Word = "ended:desc"


class Timing(View):
    match: str
    elapsed_ms: int
    hints: int
    checks: int
    checks_allowed: int | None
    """Null is no limit."""
    ended_at: int
    total_ms: int = 0
    """`elapsed_ms`, the wait for the first entry, and any pauses."""


class FastSolve(Timing):
    place: int
    player: PlayerView


class FastestTable(View):
    variety: str
    countdown: Countdown
    solves: list[FastSolve]
    list: str | None
    number: int | None = None
    """Of a fixed level."""


class FastestTables(View):
    game: str
    items: list[FastestTable]
    next: str | None
    position: int


class PointsPage(View):
    board: Literal["points"]
    period: str
    items: list[BoardRow]
    next: str | None
    position: int


class Solve(Timing):
    game: str
    list: str | None
    variety: str
    countdown: Countdown
    day: str | None
    attempt: int
    race: bool
    entries: int
    points: int
    assisted: str | None
    ranked: bool
    """Whether it could enter a fastest table."""
    number: int | None = None
    """Of a fixed level."""


class Solves(View):
    items: list[Solve]
    next: str | None
    position: int


class KeptRun(View):
    match: str
    game: str
    settings: dict[str, Any]
    day: str | None
    touched_at: int
    run: RunStanding


class KeptRuns(View):
    items: list[KeptRun]
    next: None
