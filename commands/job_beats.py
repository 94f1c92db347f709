"""When each worker's job was last known to be getting on. Fleeting, so it is a plain table."""

from collections.abc import Collection, Iterable
from itertools import chain

from commands.store.event_store import EventStore
from commands.store.placeholders import rows_of_marks
from commands.wall_clock import Now

TABLES = ("CREATE TABLE IF NOT EXISTS job_beats (job TEXT PRIMARY KEY, at BIGINT NOT NULL)",)

BEAT_EVERY_S = 2.0
STALL_MS = 15_000
"""Longer than it takes to replace a frozen leader, so that a takeover raises no alarm."""


class JobBeats:
    def __init__(self, store: EventStore, now: Now) -> None:
        self._store = store
        self._now = now
        self._expected: dict[str, int] = {}

    def expect(self, jobs: Iterable[str]) -> None:
        """From now on somebody should be doing these. Silence before now is not held against it."""
        self._expected = dict.fromkeys(jobs, self._now())

    async def beat(self, jobs: Collection[str]) -> None:
        now = self._now()
        # In one order, so that an old leader and a new one cannot deadlock.
        if rows := [(job, now) for job in sorted(jobs)]:
            await self._store.execute(
                f"INSERT INTO job_beats VALUES {rows_of_marks(rows)}"
                " ON CONFLICT (job) DO UPDATE SET at = excluded.at",
                *chain.from_iterable(rows),
            )

    async def silences_ms(self) -> dict[str, int]:
        """For how long nothing has been heard of each expected job."""
        now = self._now()
        heard = {
            row["job"]: row["at"] for row in await self._store.query("SELECT * FROM job_beats")
        }
        return {
            job: max(0, now - max(since, heard.get(job, 0)))
            for job, since in self._expected.items()
        }

    async def stalled(self) -> list[str]:
        return sorted(job for job, ms in (await self.silences_ms()).items() if ms >= STALL_MS)
