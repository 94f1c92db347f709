"""Knows when no gateway was there to take a command, so that nobody loses on time for it."""

import asyncio
from contextlib import suppress
from uuid import uuid4

from commands.store.event_store import EventStore, VersionTakenError, plain_event
from commands.wall_clock import Now
from domain.site import OutageRecorded
from domain.streams import stream_name

TABLES = ("CREATE TABLE IF NOT EXISTS heartbeats (process TEXT PRIMARY KEY, at BIGINT NOT NULL)",)

BEAT_EVERY_MS = 500
OUTAGE_MS = 5000
# A gateway that has just started, and finds a beat missed, knows that it was no mere hiccup.
_OUTAGE_AT_START_MS = BEAT_EVERY_MS * 3 // 2
_STREAM = stream_name("site", "outages")


class Uptime:
    """Gateways beat. A process that serves no players only listens."""

    def __init__(self, store: EventStore, now: Now, *, serving: bool) -> None:
        self.process = str(uuid4())
        self._store = store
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
        """The outages that ended after `then`."""
        await self._be_current()
        first = len(self._outages)
        while first and self._outages[first - 1][1] > then:
            first -= 1
        return self._outages[first:]

    async def served_until(self) -> int:
        """The latest time at which a gateway is known to have been taking commands."""
        await self._be_current()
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
