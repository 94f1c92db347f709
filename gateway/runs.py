"""The read models of solo games, as the gateway uses them."""

from dataclasses import dataclass

from projections.daily.queries import DailyQueries
from projections.runs.queries import RunQueries


@dataclass(frozen=True, slots=True)
class Runs:
    tables: RunQueries
    daily: DailyQueries
