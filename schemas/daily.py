"""The daily words on the wire."""

from typing import Annotated

from pydantic import StringConstraints

from domain.runs.daily_words import Status
from schemas.queries import PageQuery, PositionQuery, Word
from schemas.views import PlayerView, View


class DailyQuery(PositionQuery):
    mode: Word | None = None
    """Each mode has words, tables and streaks of its own. Left out, it is `classic`."""


class ArchiveQuery(DailyQuery, PageQuery):
    month: Annotated[str, StringConstraints(pattern=r"^[0-9]{4}-(0[1-9]|1[0-2])$")] | None = None
    """Only this month, as in `2026-03`."""
    sort: Word = "day:desc"


class DailyPage(View):
    list: str
    mode: str
    attribution: str | None
    """Show it wherever you show this list's words."""
    next: str | None
    position: int


class ArchivedDay(View):
    day: str
    words: dict[str, list[str]]
    """By length."""


class ArchivedMonth(View):
    month: str
    weeks: list[list[str | None]]
    """Each from Monday to Sunday: a day of this page and this month, or null."""


class Archive(DailyPage):
    items: list[ArchivedDay]
    months: list[ArchivedMonth]
    """The same days, as a calendar."""


class DailyStanding(View):
    status: Status
    """A find on any try is `found`."""
    match: str | None
    """The try that the status and these figures are of."""
    attempt: int | None
    elapsed_ms: int | None
    guesses: int | None


class DailyFind(View):
    place: int
    player: PlayerView
    match: str
    elapsed_ms: int
    level: str
    guesses: int
    head_start: bool
    ended_at: int


class DayTable(View):
    """It counts only first tries that were begun and finished on the day itself."""

    length: int
    words: list[str] | None
    """Null until the day is over."""
    players: int
    finds: int
    guesses: dict[str, int]
    """How many found it at each count of guesses."""
    fastest: list[DailyFind] | None
    """The first ten. This and `you` are null unless you are signed in."""
    you: DailyStanding | None


class DayTables(DailyPage):
    day: str
    items: list[DayTable]


class StreakView(View):
    current: int
    best: int


class TodayRow(DailyStanding):
    length: int
    streak: StreakView


class Today(DailyPage):
    day: str
    items: list[TodayRow]
