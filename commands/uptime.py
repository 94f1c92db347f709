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

    def stop_serving(self) -> None:
        """From here on this process takes no commands, however long it needs to wind down."""
        self._serving = False

    async def _be_current(self) -> None:
        # While this process's own check is recent, no outage can have passed unseen.
        if self._overdue():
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
        rows = await self._store.query("SELECT MAX(at) AS at FROM heartbeats")
        last_beat, now = rows[0]["at"], self._now()
        await self._read_outages()
        if self._serving:
            if last_beat is not None:
                await self._record_any_outage(last_beat, now)
            await self._store.execute(
                "INSERT INTO heartbeats VALUES (?, ?)"
                " ON CONFLICT (process) DO UPDATE SET at = excluded.at",
                *(self.process, now),
            )
            last_beat = now
        self._last_beat, self._checked_at = last_beat or 0, now

    async def _record_any_outage(self, last_beat: int, now: int) -> None:
        start = max(last_beat, self._outages[-1][1]) if self._outages else last_beat
        if now - start >= (_OUTAGE_AT_START_MS if self._checked_at is None else OUTAGE_MS):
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
