"""Statistics and the feed on the wire."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from domain.match.state import Status
from domain.progress.ratings import Pool
from schemas.queries import Count, PositionQuery, Query, Word
from schemas.views import PlayerView, View

MAX_FEED_ENTRIES = 100_000


class FeedQuery(Query):
    after: Count = 0
    """Begin after this position: the `end` of the request before."""
    limit: Annotated[int, Field(ge=1, le=MAX_FEED_ENTRIES)] = MAX_FEED_ENTRIES
    """The most entries to send."""


class GameStatsQuery(PositionQuery):
    game: Word | None = None
    """Left out, every game."""


class FirstPlayerQuery(GameStatsQuery):
    pool: Pool = "people"
    """`computer` is for matches with a bot in a seat."""


class DiceStatsQuery(PositionQuery):
    player: UUID | None = None
    """Only this player's rolls. Left out, everyone's."""


class FirstPlayerFigures(View):
    matches: int
    first_wins: int
    second_wins: int
    draws: int
    first_win_rate: float
    """`first_wins` over `matches`, draws included."""


class FirstPlayerBand(FirstPlayerFigures):
    min_rating: int | None
    """Of the two players' mean on the game's ladder, before the match. Null for unrated matches."""
    max_rating: int | None


class FirstPlayerGame(FirstPlayerFigures):
    game: str
    bands: list[FirstPlayerBand]


class FirstPlayerStats(View):
    pool: Pool
    items: list[FirstPlayerGame]
    next: None
    position: int


class EndingCount(View):
    reason: str
    status: Status
    matches: int
    share: float


class EndingStats(View):
    game: str | None
    matches: int
    items: list[EndingCount]
    next: None
    position: int


class ChiSquareTest(View):
    counts: list[int]
    expected: list[float]
    degrees: int
    chi_square: float | None
    p_value: float | None
    """How often fair dice would stray at least this far. Null when nothing has been counted."""
    enough: bool
    """At least five of each outcome were expected. With fewer, the p-value is only a rough one."""


class DiceStats(View):
    player: PlayerView | None
    rolls: int
    """Opening rolls apart, which can never be doubles."""
    faces: ChiSquareTest
    """Ones to sixes, over both dice of those rolls."""
    doubles: ChiSquareTest
    """Doubles and other rolls, against one in six."""
    openings: ChiSquareTest
    """Opening rolls won and lost, against one in two: by the player, or else by seat 0."""
    position: int
