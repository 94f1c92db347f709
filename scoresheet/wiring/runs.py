"""Solo games: the daily calendar."""

from commands.runs.calendar import launch
from commands.streams import Streams
from commands.wall_clock import Now
from domain.runs.calendar import DAILY, LAUNCH
from domain.runs.editions import day_at
from scoresheet.settings import CannotStartError, Settings

MAX_DAYS_BACK = 366
"""Every day since the launch has to be closed, and its words drawn, before the archive is whole."""

_SETTING = "--launch-date (SCORESHEET_LAUNCH_DATE)"


async def launch_dailies(streams: Streams, settings: Settings, now: Now) -> None:
    asked = settings.launch_date
    launched = (await streams.load(LAUNCH, DAILY)).state
    if launched is None and asked and (day_at(now()) - asked).days > MAX_DAYS_BACK:
        raise CannotStartError(f"{_SETTING}: choose a day within the last year, or one to come")
    launched = launched or await launch(streams, asked)
    if asked not in (None, launched.first_day):
        raise CannotStartError(
            f"{_SETTING}: the daily words here began on {launched.day}, and that day never moves"
        )
