"""Builds read models again from the log, beside the live ones, and switches over when level."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import chain
from operator import attrgetter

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


class _Sieve:
    """Sorts a batch by type once, where each read model would look at every event."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._by_type = defaultdict[str, list[Logged]](list)
        for logged in batch.events:
            self._by_type[logged.type].append(logged)

    def only(self, types: Sequence[str]) -> Batch:
        """With no types, the whole batch."""
        if not types:
            return self._batch
        events = chain.from_iterable(self._by_type[name] for name in set(types))
        return replace(self._batch, events=sorted(events, key=attrgetter("position")))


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
        position, blocked, indexed = 0, 0, False
        while left:
            position, folded = await self._fold_next(left, making, finales, position)
            if folded:
                progress(position, max(head, position))
            if folded < BATCH and not indexed:
                # The log moves on meanwhile, so there is one more batch before the switch.
                await _all(self._index(p, making[name]) for name, p in left.items())
                indexed = True
            elif folded < BATCH:
                try:
                    await self._switch_those_level(left, making)
                except OperationalError:
                    # Somebody's long query still holds the old tables.
                    if (blocked := blocked + 1) == SWITCH_TRIES:
                        raise
                    await asyncio.sleep(RETRY_S)

    async def _fold_next(
        self, left: dict[str, Projection], making: dict[str, Build], finales: Finales, after: int
    ) -> tuple[int, int]:
        """Fold one batch, and let go of it. The position reached, and the number of events."""
        batch = await self._store.batch(after, limit=BATCH)
        if not batch.events:
            return after, 0
        sieve = _Sieve(await finales.within(batch))
        if any(changes_the_past(p, making[n], sieve.only(p.foresees)) for n, p in left.items()):
            raise _PastChangedError
        await _all(
            self._database.write(builds.fold_beside, p, making[name], sieve.only(p.wants))
            for name, p in left.items()
        )
        for name in left:
            making[name] = replace(making[name], position=batch.through)
        return batch.through, len(batch.events)

    async def _begin(self, projections: Sequence[Projection], head: int) -> dict[str, Build]:
        known = [e for e in await foreseen_by(self._store, projections) if e.position <= head]
        making = {}
        for projection in projections:
            foreseen = [logged for logged in known if logged.type in projection.foresees]
            making[projection.name] = await self._database.write(
                builds.begin, projection, foreseen, head
            )
        return making

    async def _index(self, projection: Projection, build: Build) -> None:
        # A transaction each, so that on SQLite the live read models get their turns in between.
        for statement in projection.query_indexes():
            await self._database.write(builds.add_index, projection, build, statement)
        await self._database.write(builds.analyse, build)

    async def _switch_those_level(
        self, left: dict[str, Projection], making: dict[str, Build]
    ) -> None:
        for name, projection in list(left.items()):
            if await self._database.write(builds.switch, projection, making[name]):
                del left[name]


async def _all(steps: Iterable[Awaitable[None]]) -> None:
    """Even after a failure each is waited for, so that none outlives the lease on its build."""
    for failure in filter(None, await asyncio.gather(*steps, return_exceptions=True)):
        raise failure


async def foreseen_by(
    store: EventStore, projections: Sequence[Projection], after: int = 0
) -> list[Logged]:
    """The events that change the past of any of these."""
    if not (types := sorted({name for projection in projections for name in projection.foresees})):
        return []
    return [logged async for batch in store.batches(after, types) for logged in batch.events]


def changes_the_past(projection: Projection, build: Build, batch: Batch) -> bool:
    return bool(projection.foresees) and any(
        logged.type in projection.foresees and logged.position > build.foreseen_to
        for logged in batch.events
    )
