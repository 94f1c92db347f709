"""Feeds the log to the live read models."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import uniform
from time import monotonic

import structlog
from eventsourcing.persistence import PersistenceError

from commands.bus import LOG_SUBJECT, Bus
from commands.store.event_store import EventStore
from domain.refusals import Unavailable
from domain.streams import Batch
from projections import builds
from projections.builds import Build, OvertakenError
from projections.database import ReadDatabase
from projections.dialects import Sql
from projections.pace import giving_way
from projections.projection import Projection
from workers.finales import Finales
from workers.rebuilder import Rebuilder, changes_the_past
from workers.routine import routinely, still_going

POLL_S = 0.5
"""The bus wakes the projector. The poll is for when a message is lost."""
BUSY = 20
"""This many positions in one round make a busy log, whose moves need the process more."""
CROWDED_A_SECOND, CROWDED_STRETCH = 500, 3
"""A round costs about as much for one move in each match as for several, so a crowd gets fewer."""
GIVES_WAY_FOR_S = 0.6
"""A round that has lasted this long takes all the time that it can get, which bounds the lag."""

log = structlog.get_logger()


class Projector:
    """One per read model, so that one that fails stops where it is and holds up no other."""

    def __init__(
        self,
        store: EventStore,
        bus: Bus,
        database: ReadDatabase,
        rebuilder: Rebuilder,
        projection: Projection,
        on_advance: Callable[[], None] = lambda: None,
    ) -> None:
        self._store = store
        self._bus = bus
        self._database = database
        self._rebuilder = rebuilder
        self._projection = projection
        self._on_advance = on_advance
        self._finales = Finales(store)
        self._build: Build | None = None
        self._last_round_at = 0.0
        self._gives_way_until = 0.0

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
        while await self._advance():
            still_going()

    async def _round(self) -> None:
        began_at = self._build.position if self._build else None
        self._gives_way_until = monotonic() + GIVES_WAY_FOR_S
        await self.catch_up()
        moved = self._build.position - began_at if self._build and began_at is not None else 0
        projection, now = self._projection, monotonic()
        pause_s = projection.busy_gather_s if moved >= BUSY else projection.gather_s
        if moved >= max(BUSY, CROWDED_A_SECOND * max(now - self._last_round_at, pause_s)):
            pause_s *= CROWDED_STRETCH
        self._last_round_at = now
        # Woken by the same commits, the projectors would otherwise all fold at once for ever.
        await asyncio.sleep(pause_s * uniform(0.7, 1))

    async def _advance(self) -> bool:
        """Take one step, and say whether there may be another to take at once."""
        # The build is remembered only across a success, and read again after anything else.
        build, self._build = self._build, None
        build = build or (await self._database.builds())[self._projection.name]
        try:
            return await self._advance_from(build)
        except Unavailable:
            raise
        except Exception as error:
            # Only its kind is kept, because anyone may see that, and its text may quote a row.
            with suppress(PersistenceError):
                await self._database.write(builds.note_failure, build, type(error).__name__)
            raise

    async def _advance_from(self, build: Build) -> bool:
        projection = self._projection
        if build.version > projection.version:
            detail = f"A newer program has taken over {projection.name}. Upgrade this process."
            raise Unavailable("read_model_newer", detail)
        types = projection.wants and (*projection.wants, *projection.foresees)
        batch = await self._store.batch(build.position, types)
        if build.version < projection.version or changes_the_past(projection, build, batch):
            await self._rebuild_unless_replaced(build)
            return True
        if batch.through > build.position:
            try:
                await self._fold(build, batch)
            except OvertakenError:
                return True
            build = replace(build, position=batch.through)
        self._build = build
        return batch.more

    async def _fold(self, build: Build, batch: Batch) -> None:
        if self._projection.reads_finales:
            batch = await self._finales.within(batch)
        await self._database.write(self._fold_giving_way, build, batch)
        self._on_advance()

    def _fold_giving_way(self, tx: Sql, build: Build, batch: Batch) -> None:
        with giving_way(lambda: self._store.is_busy() and monotonic() < self._gives_way_until):
            builds.fold_live(tx, self._projection, build, batch)

    async def _rebuild_unless_replaced(self, build: Build) -> None:
        if (await self._database.builds())[build.name].build == build.build:
            log.info("rebuilding", read_model=build.name)
            await self._rebuilder.rebuild([self._projection], lambda *_: still_going())
            self._on_advance()
