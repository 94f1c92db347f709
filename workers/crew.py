"""The workers of one process: it stands by for every job, and vouches for those that it leads."""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Mapping
from functools import partial
from time import monotonic

import structlog

from commands.job_beats import BEAT_EVERY_S, JobBeats
from workers.leadership import CHECK_EVERY_S, Leases, while_leading
from workers.routine import Pulse, routinely

Job = Callable[[], Coroutine[None, None, None]]

FAILING_FOR_S = 30.0
"""A job that fails for this long may do so only here, so another process gets its chance.

One that is only slow is left alone: a rebuild that was cut short would begin again, for ever.
"""

log = structlog.get_logger()


class Crew:
    def __init__(self, leases: Leases, beats: JobBeats) -> None:
        self._leases = leases
        self._beats = beats
        self._led: dict[str, Pulse] = {}

    @property
    def leading(self) -> Collection[str]:
        return self._led.keys()

    async def work(self, jobs: Mapping[str, Job]) -> None:
        async with asyncio.TaskGroup() as workers:
            for name, job in jobs.items():
                lead = partial(self._lead, name, job, monotonic())
                workers.create_task(while_leading(self._leases.on(name), lead))
            workers.create_task(routinely("job_beats", self._vouch, BEAT_EVERY_S))

    async def _lead(self, name: str, job: Job, standing_since: float) -> None:
        if monotonic() - standing_since > CHECK_EVERY_S:  # Finding a job free at once is no news.
            log.info("job_taken_over", job=name)
        pulse = self._led[name] = Pulse()
        try:
            async with asyncio.TaskGroup() as tasks:
                with pulse.taken():
                    running = tasks.create_task(job())
                sound_at, failing_s = monotonic(), 0.0
                while not running.done() and failing_s < FAILING_FOR_S:
                    await asyncio.wait([running], timeout=FAILING_FOR_S / 10)
                    sound_at = sound_at if pulse.is_failing else monotonic()
                    failing_s = max(monotonic() - sound_at, pulse.failing_for_s)
                if running.cancel():
                    log.warning("job_given_up", job=name)
        finally:
            del self._led[name]

    async def _vouch(self) -> None:
        await self._beats.beat([name for name, pulse in self._led.items() if pulse.is_sound])
