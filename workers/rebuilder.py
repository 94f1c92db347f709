"""Builds read models again from the log, beside the live ones, and switches over when level."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace

from eventsourcing.persistence import OperationalError

from commands.store.event_store import EventStore
from domain.streams import Batch, Logged
from projections import builds
from projections.builds import Build
from projections.database import ReadDatabase
from projections.projection import Projection
from workers.finales import Finales
from workers.leadership import Leases

BATCH = 10_000
REMEMBERED_EVENTS = 50_000
RETRY_S = 0.2
SWITCH_TRIES = 150

Progress = Callable[[int, int], None]
"""Takes the position reached and the position aimed at."""


class _PastChangedError(Exception):
    """An event that changes the past has come since this build began."""


class Rebuilder:
    def __init__(self, store: EventStore, database: ReadDatabase, leases: Leases) -> None:
        self._store = store
        self._database = database
        self._leases = leases

    async def rebuild(
        self, projections: Sequence[Projection], progress: Progress = lambda *_: None
    ) -> None:
        """One pass over the log feeds them all. It waits for any other rebuild of the same ones."""
        async with AsyncExitStack() as held:
            for name in sorted(projection.name for projection in projections):
                lease = self._leases.on(f"rebuild-{name}")
                held.push_async_callback(lease.release)
                while not await lease.hold():  # noqa: ASYNC110 (another process holds it)
                    await asyncio.sleep(RETRY_S)
            left = {projection.name: projection for projection in projections}
            while left:
                try:
                    await self._build(left, progress)
                except _PastChangedError:
                    continue

    async def _build(self, left: dict[str, Projection], progress: Progress) -> None:
        head = await self._store.position()
        making = await self._begin(list(left.values()), head)
        finales = Finales(self._store, REMEMBERED_EVENTS)
        position, blocked = 0, 0
        while left:
            batch = await self._store.batch(position, limit=BATCH)
            if any(changes_the_past(p, making[name], batch) for name, p in left.items()):
                raise _PastChangedError
            if batch.events:
                told, position = await finales.within(batch), batch.through
                for name, projection in left.items():
                    await self._database.write(builds.fold_beside, projection, making[name], told)
                    making[name] = replace(making[name], position=position)
                progress(position, max(head, position))
            if len(batch.events) < BATCH:
                try:
                    await self._switch_those_level(left, making)
                except OperationalError:
                    # Somebody's long query still holds the old tables.
                    if (blocked := blocked + 1) == SWITCH_TRIES:
                        raise
                    await asyncio.sleep(RETRY_S)

    async def _begin(self, projections: Sequence[Projection], head: int) -> dict[str, Build]:
        types = sorted({name for projection in projections for name in projection.foresees})
        known: list[Logged] = []
        after = 0
        while types and after < head:
            batch = await self._store.batch(after, types)
            known += (logged for logged in batch.events if logged.position <= head)
            after = batch.through
        making = {}
        for projection in projections:
            foreseen = [logged for logged in known if logged.type in projection.foresees]
            making[projection.name] = await self._database.write(
                builds.begin, projection, foreseen, head
            )
        return making

    async def _switch_those_level(
        self, left: dict[str, Projection], making: dict[str, Build]
    ) -> None:
        for name, projection in list(left.items()):
            if await self._database.write(builds.switch, projection, making[name]):
                del left[name]


def changes_the_past(projection: Projection, build: Build, batch: Batch) -> bool:
    return bool(projection.foresees) and any(
        logged.type in projection.foresees and logged.position > build.foreseen_to
        for logged in batch.events
    )
