"""XP for coming back."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from domain.progress import awards
from domain.progress.awards import Claim
from domain.progress.days import day_name, whole_years

GAMES_FOR_YEARS = 100
"""Years on a site earn nothing without this many games there."""


@dataclass(frozen=True, slots=True)
class Attendance:
    joined_on: int | None = None
    visited_on: int = 0
    run: int = 0
    """Days in a row, up to the latest visit."""
    away: Mapping[str, int] = field(default_factory=dict)
    """When each time away ends, until the member has come back from it."""

    def away_until(self, away: str, end: int | None) -> "Attendance":
        """None is for a time away that has been cleared."""
        others = {other: until for other, until in self.away.items() if other != away}
        return replace(self, away=others if end is None else others | {away: end})

    def visit(self, day: int, at: int, games: int) -> tuple["Attendance", list[Claim]]:
        if day <= self.visited_on:
            return self, []
        run = self.run + 1 if day == self.visited_on + 1 else 1
        daily = (awards.DAILY_VISIT, awards.DAYS_RUNNING.get(run))
        claims = [Claim(award, day_name(day)) for award in daily if award]
        claims += (Claim(awards.BACK_FROM_AWAY, id) for id, end in self.away.items() if end <= at)
        if self.joined_on is not None and games >= GAMES_FOR_YEARS:
            claims += _years(self.joined_on, day)
        to_come = {id: end for id, end in self.away.items() if end > at}
        return Attendance(self.joined_on, day, run, to_come), claims


def _years(joined_on: int, day: int) -> Iterator[Claim]:
    """Every anniversary so far, so that one which passed before the hundredth game is made up."""
    for year in range(1, whole_years(date.fromordinal(joined_on), date.fromordinal(day)) + 1):
        yield Claim(awards.ANNIVERSARY, str(year))
        if year in awards.YEARS:
            yield Claim(awards.YEARS[year])
