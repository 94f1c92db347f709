"""Ladders and boards on the wire."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.progress.ratings import Pool, Tier
from schemas.queries import PageQuery, PositionQuery, Word
from schemas.views import PlayerView, View


class LadderChoice(PageQuery):
    pool: Word = "people"
    """`people`, or `computer` for games against bots. A speed's name stands for `speed`."""
    speed: Word | None = None
    """For backgammon, which has a ladder for each. Left out, it is that of the default length."""


class LadderQuery(LadderChoice):
    sort: Word = "rating:desc"


class RatingHistoryQuery(LadderChoice):
    sort: Word = "ended:desc"


class ChampionsQuery(PositionQuery):
    pool: Pool = "people"


class BoardQuery(PageQuery):
    period: Annotated[str, StringConstraints(pattern=r"^(all|month|[0-9]{4}-(0[1-9]|1[0-2]))$")] = (
        "all"
    )
    """`all`, `month` for this one, or a past month as `2026-03`. Months are in UTC."""
    game: Word | None = None
    family: Word | None = None
    sort: Word = "points:desc"
    limit: Annotated[int, Field(ge=1, le=200)] = 200


class RatingFigures(View):
    rating: int
    games: int
    tier: Tier
    wins: int
    losses: int
    draws: int
    streak: int
    """Wins in a row, or losses in a row below zero."""


class XpFigures(View):
    xp: int | None
    """All of it, imported XP too. Null while its read model is behind."""
    level: int | None


class HeadlineRating(View):
    rating: int
    tier: Tier
    pool: Pool


class Headline(View):
    rating: HeadlineRating | None
    """Overall, among people, or failing that against computers. Null before any rated match."""


class LadderRow(XpFigures, RatingFigures):
    place: int
    player: PlayerView


class LadderPage(View):
    game: str
    speed: str | None
    pool: Pool
    items: list[LadderRow]
    next: str | None
    position: int


class OwnRating(RatingFigures):
    game: str
    """A slug, or `overall`."""
    speed: str | None
    pool: Pool


class OwnRatings(View):
    items: list[OwnRating]
    next: None
    position: int


class Champion(XpFigures, OwnRating):
    player: PlayerView


class Champions(View):
    items: list[Champion]
    next: None
    position: int


class RatingStep(View):
    match: str
    ended_at: int
    before: int
    after: int


class RatingHistory(View):
    items: list[RatingStep]
    next: str | None
    position: int


class BoardRow(XpFigures):
    place: int
    """One more than the number who have more, so those who tie share it."""
    player: PlayerView
    points: int


class BoardPage(View):
    board: Literal["ip", "xp"]
    period: str
    items: list[BoardRow]
    next: str | None
    position: int


class CareerCounts(View):
    played: int
    won: int
    lost: int
    drawn: int


class CareerGame(CareerCounts):
    game: str


class Career(CareerCounts):
    games: list[CareerGame]
    """The most played first."""
    position: int
