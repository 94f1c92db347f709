"""Knows when no gateway was there to take a command, so that nobody loses on time for it.

Maintenance counts as such a time, since the gateways turn every player away.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from uuid import uuid4

from commands.store.event_store import EventStore, VersionTakenError, plain_event
from commands.streams import Streams
from commands.wall_clock import Now
from domain.site import SETTINGS, SITE, OutageRecorded
from domain.streams import stream_name

TABLES = ("CREATE TABLE IF NOT EXISTS heartbeats (process TEXT PRIMARY KEY, at BIGINT NOT NULL)",)

BEAT_EVERY_MS = 500
OUTAGE_MS = 5000
# A gateway that has just started, and finds a beat missed, knows that it was no mere hiccup.
_OUTAGE_AT_START_MS = BEAT_EVERY_MS * 3 // 2
_STREAM = stream_name("site", "outages")
# A full disk takes heartbeats, which overwrite a row, long after it has stopped taking events. So
# a gateway whose commit has failed leaves a row under this name, and no later beat counts until an
# event has gone in again: the one that records the outage.
_REFUSING = "refusing"
_LAST_BEATS = f"""SELECT MAX(at) AS at,
    MAX(CASE WHEN process = '{_REFUSING}' THEN at END) AS refusing FROM heartbeats"""


class Uptime:
    """Gateways beat. A process that serves no players only listens."""

    def __init__(self, store: EventStore, streams: Streams, now: Now, *, serving: bool) -> None:
        self.process = str(uuid4())
        self._store = store
        self._streams = streams
        self._now = now
        self._serving = serving
        self._outages: list[tuple[int, int]] = []
        self._checked_at: int | None = None
        self._last_beat = 0
        self._checking = asyncio.Lock()
        self._failed_commits = store.failed_commits
        self.lapses = 0
        """How often this gateway has been silent for so long that others took it for dead."""

    async def beat(self) -> None:
        async with self._checking:
            await self._check()

    async def outages_since(self, then: int) -> list[tuple[int, int]]:
        """The outages that ended after `then`, or that go on. No two overlap."""
        await self._be_current()
        site = (await self._streams.recent(SITE, SETTINGS)).state
        spans = [*_ending_after(then, self._outages), *_ending_after(then, site.past_maintenance)]
        if site.maintenance_since is not None:
            spans.append((site.maintenance_since, self._now()))
        return _merged(spans) if len(spans) > 1 else spans

    async def served_until(self) -> int:
        """The latest time at which a gateway is known to have been taking commands.

        Under maintenance it is 0, so that nothing at all falls due.
        """
        await self._be_current()
        if (await self._streams.load(SITE, SETTINGS)).state.maintenance:
            return 0
        return self._last_beat

    async def is_refusing(self) -> bool:
        """Whether some gateway's commit has failed, and none is known to have gone in since."""
        return (await self._store.query(_LAST_BEATS))[0]["refusing"] is not None

    def stop_serving(self) -> None:
        """From here on this process takes no commands, however long it needs to wind down."""
        self._serving = False

    async def _be_current(self) -> None:
        # While this process's own check is recent, no outage can have passed unseen.
        while self._overdue():
            async with self._checking:
                if self._overdue():
                    await self._check()

    def _overdue(self) -> bool:
        return self._checked_at is None or self._now() - self._checked_at >= OUTAGE_MS

    async def _check(self) -> None:
        # An outage is recorded before the beat that ends it, and read after. So whoever sees that
        # beat has also seen the outage.
        if self._serving:
            await self._store.check_writable()
            await self._report_failed_commits()
        # The time is taken first. Were this process paused after reading the others' beats, it
        # would else mistake its own absence for everybody's.
        now = self._now()
        (beats,) = await self._store.query(_LAST_BEATS)
        last_beat, refusing_since = beats["at"], beats["refusing"]
        await self._read_outages()
        if self._serving:
            if refusing_since is not None:
                await self._end_refusing(refusing_since, now)
            elif last_beat is not None:
                starting = self._checked_at is None
                await self._record_outage(
                    last_beat, now, _OUTAGE_AT_START_MS if starting else OUTAGE_MS
                )
            await self._store.execute(
                "INSERT INTO heartbeats VALUES (?, ?)"
                " ON CONFLICT (process) DO UPDATE SET at = excluded.at",
                *(self.process, now),
            )
            self.lapses += self._checked_at is not None and self._overdue()
            self._last_beat = now
        else:
            self._last_beat = refusing_since or last_beat or 0
        self._checked_at = now

    async def _report_failed_commits(self) -> None:
        if (failed := self._store.failed_commits) > self._failed_commits:
            # A gateway that was cut off alone for long must not give all that time to everybody.
            since = max(self._last_beat, self._now() - OUTAGE_MS)
            await self._store.execute(
                "INSERT INTO heartbeats SELECT ?, CASE WHEN MAX(at) < ? THEN MAX(at) ELSE ? END"
                " FROM heartbeats WHERE TRUE ON CONFLICT DO NOTHING",
                *(_REFUSING, since, since),
            )
            self._failed_commits = failed

    async def _end_refusing(self, since: int, now: int) -> None:
        await self._record_outage(since, now, 1)
        await self._store.execute(
            "DELETE FROM heartbeats WHERE process = ? AND at = ?", _REFUSING, since
        )

    async def _record_outage(self, since: int, now: int, shortest_ms: int) -> None:
        start = max(since, self._outages[-1][1]) if self._outages else since
        if now - start >= shortest_ms:
            outage = OutageRecorded(start=start, end=now)
            with suppress(VersionTakenError):  # Another gateway saw it first.
                await self._store.append(
                    [plain_event(_STREAM, len(self._outages) + 1, outage, now)]
                )
            await self._read_outages()

    async def _read_outages(self) -> None:
        for logged in await self._store.read_all(_STREAM, len(self._outages)):
            outage = logged.read(OutageRecorded)
            self._outages.append((outage.start, outage.end))


def _ending_after(then: int, spans: Sequence[tuple[int, int]]) -> Sequence[tuple[int, int]]:
    first = len(spans)
    while first and spans[first - 1][1] > then:
        first -= 1
    return spans[first:]


def _merged(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """A restart under maintenance is an outage too, and must not be credited twice."""
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
