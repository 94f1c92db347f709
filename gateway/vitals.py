"""What a process knows of its own health, and of the workers'."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from time import perf_counter

from commands.histogram import SECONDS, Histogram
from commands.job_beats import JobBeats
from projections.agenda import Agenda

_NAP_S = 0.25


@dataclass(frozen=True, slots=True)
class Vitals:
    job_beats: JobBeats
    agenda: Agenda
    leading: Callable[[], Collection[str]]
    """The jobs that this process leads."""
    loop_lag: Histogram = field(default_factory=lambda: Histogram(SECONDS))

    async def watch_the_loop(self) -> None:
        """A nap runs over by as long as anything else that became ready would have had to wait."""
        while True:
            due = perf_counter() + _NAP_S
            await asyncio.sleep(_NAP_S)
            self.loop_lag.observe(max(0, perf_counter() - due))
