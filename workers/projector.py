"""Feeds the log to the read models."""

import asyncio
from collections.abc import Callable

from eventsourcing.persistence import IntegrityError

from commands.bus import LOG_SUBJECT, Bus
from commands.store.event_store import PAGE, EventStore
from projections.database import ReadDatabase
from projections.projection import Projection
from workers.routine import routinely

POLL_S = 0.5
"""The bus wakes the projector. The poll is for when a message is lost."""
GATHER_S = 0.02
"""A pause after each round, so that a busy log is folded in batches and not event by event."""


class Projector:
    """One per read model, so that one that fails stops where it is and holds up no other."""

    def __init__(
        self,
        store: EventStore,
        bus: Bus,
        database: ReadDatabase,
        projection: Projection,
        on_advance: Callable[[], None] = lambda: None,
    ) -> None:
        self._store = store
        self._bus = bus
        self._database = database
        self._projection = projection
        self._on_advance = on_advance
        self._checkpoint: int | None = None

    async def run(self) -> None:
        wake = asyncio.Event()

        def on_commit(_: bytes) -> None:
            wake.set()

        self._bus.subscribe(LOG_SUBJECT, on_commit)
        try:
            await routinely(self._projection.name, self._round, POLL_S, wake)
        finally:
            self._bus.unsubscribe(LOG_SUBJECT, on_commit)

    async def catch_up(self) -> None:
        while await self._advance() == PAGE:
            pass

    async def _round(self) -> None:
        await self.catch_up()
        await asyncio.sleep(GATHER_S)

    async def _advance(self) -> int:
        # The checkpoint is remembered only across a success, and read again after anything else.
        after, self._checkpoint = self._checkpoint, None
        if after is None:
            after = await self._database.checkpoint(self._projection)
        events = await self._store.follow(after)
        if events:
            try:
                await self._database.apply(self._projection, events)
            except IntegrityError:
                if await self._database.checkpoint(self._projection) == after:
                    raise
                return PAGE  # Another projector got there first, so go on from where it is.
            self._on_advance()
        self._checkpoint = events[-1].position if events else after
        return len(events)
