"""Solo games: the daily calendar, and the tables."""

from datetime import timedelta

from commands.runs.calendar import launch
from commands.streams import Streams
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from domain.runs.calendar import DAILY, LAUNCH
from domain.runs.editions import day_at
from gateway.runs import Runs
from projections.daily.fold import DailyTables
from projections.daily.queries import DailyQueries
from projections.database import ReadDatabase
from projections.projection import Projection
from projections.runs.fold import RunTables
from projections.runs.queries import RunQueries
from scoresheet.settings import CannotStartError, Settings

MAX_DAYS_BACK = 366
"""Every day since the launch has to be closed, and its words drawn, before the archive is whole."""

_SETTING = "--launch-date (SCORESHEET_LAUNCH_DATE)"


def wire_runs(database: ReadDatabase, catalogue: Catalogue) -> tuple[Runs, list[Projection]]:
    tables, daily = RunTables(catalogue), DailyTables(catalogue)
    return Runs(RunQueries(database, tables), DailyQueries(database, daily)), [tables, daily]


async def launch_dailies(streams: Streams, settings: Settings, now: Now, days_ago: int = 0) -> None:
    """`days_ago` places a first launch for which no date is set."""
    asked = settings.launch_date
    launched = (await streams.load(LAUNCH, DAILY)).state
    if launched is None and asked and (day_at(now()) - asked).days > MAX_DAYS_BACK:
        raise CannotStartError(f"{_SETTING}: choose a day within the last year, or one to come")
    launched = launched or await launch(streams, asked or day_at(now()) - timedelta(days_ago))
    if asked not in (None, launched.first_day):
        raise CannotStartError(
            f"{_SETTING}: the daily words here began on {launched.day}, and that day never moves"
        )
