"""The read models' own database, for async code."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import orjson
from eventsourcing.persistence import InterfaceError, OperationalError
from eventsourcing.postgres import PostgresDatastore
from eventsourcing.sqlite import SQLiteDatastore

from domain.refusals import Unavailable
from projections import builds
from projections.builds import Build
from projections.dialects import Dialect, Sql
from projections.paging import Paging
from projections.projection import Projection, Row

T = TypeVar("T")
P = ParamSpec("P")

WAIT_FOR_POSITION_S = 3.0
PATIENCE_S = 10.0
_POLL_S = 0.01


class ReadDatabase:
    def __init__(self, datastore: SQLiteDatastore | PostgresDatastore) -> None:
        self._dialect = Dialect(datastore)
        self._writer = ThreadPoolExecutor(self._dialect.writers, "projector")
        self._readers = ThreadPoolExecutor(3, "query")

    def set_up(self, projections: Iterable[Projection]) -> None:
        """Give each new read model empty tables. Safe when several processes start at once."""
        with self._dialect.transaction(commit=True) as tx:
            tx.begin_set_up()
            tx.run(builds.REGISTRY)
            known = builds.live_builds(tx)
            for projection in projections:
                if projection.name not in known:
                    builds.first(tx, projection)

    async def close(self) -> None:
        for threads in (self._writer, self._readers):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)

    async def write(
        self, step: Callable[Concatenate[Sql, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a step in one transaction, so that rows and their checkpoint commit together."""

        def work() -> T:
            with self._dialect.transaction(commit=True) as tx:
                return step(tx, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._writer, work)

    async def read(self, step: Callable[[Sql], T]) -> T:
        """Run several queries in one go on a reader's thread."""

        def work() -> T:
            with self._dialect.transaction(commit=False) as tx:
                return step(tx)

        try:
            async with asyncio.timeout(PATIENCE_S):
                return await asyncio.get_running_loop().run_in_executor(self._readers, work)
        except (InterfaceError, OperationalError, TimeoutError) as error:
            detail = "The database of lists is not answering. Ask again soon."
            raise Unavailable("store_away", detail) from error

    async def query(self, sql: str, values: Sequence[object] = ()) -> Sequence[Row]:
        return await self.read(lambda tx: tx.run(sql, values))

    async def query_among(
        self, sql: str, column: str, keys: Sequence[str], values: Sequence[object] = ()
    ) -> Sequence[Row]:
        """`{among}` in the query, ahead of any `?`, stands for the column's being one of these.

        It is for a query with joins or further tests. `Transaction.among` gives whole rows.
        """
        bound = [orjson.dumps(keys).decode(), *values]
        return await self.read(lambda tx: tx.run(sql.format(among=tx.is_listed(column)), bound))

    async def page(
        self, paging: Paging, select: str, tests: Sequence[str] = (), values: Sequence[object] = ()
    ) -> tuple[Sequence[Row], str | None]:
        """A page of the selected rows that pass these tests, and the cursor of the next."""
        clause, bound = paging.clause(tests, values)
        return paging.page(await self.query(f"{select} {clause}", bound))

    async def builds(self) -> dict[str, Build]:
        return await self.read(builds.live_builds)

    async def checkpoint(self, projection: Projection) -> int:
        return (await self.builds())[projection.name].position

    async def wait_for(self, projection: Projection, position: int) -> int:
        """Wait briefly until a read model holds a position, and return its checkpoint."""
        give_up_at = asyncio.get_running_loop().time() + WAIT_FOR_POSITION_S
        while True:
            live = await self.read(lambda tx: builds.live_build(tx, projection.name))
            # Tables of another version may have another shape, so they are not even looked at.
            if live.version == projection.version and live.position >= position:
                return live.position
            if asyncio.get_running_loop().time() > give_up_at:
                raise _behind(projection, live, position)
            await asyncio.sleep(_POLL_S)


def _behind(projection: Projection, live: Build, position: int) -> Unavailable:
    if live.version != projection.version:
        detail = "This list is being built again after an upgrade. Ask again soon."
    else:
        detail = f"This list has reached position {live.position} of {position}. Ask again soon."
    return Unavailable("read_model_behind", detail, position=live.position)
