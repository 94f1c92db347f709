"""The read models' own database. Rows and their checkpoint always commit together."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from eventsourcing.persistence import InterfaceError, OperationalError, Tracking
from eventsourcing.postgres import PostgresDatastore, PostgresTrackingRecorder
from eventsourcing.sqlite import SQLiteDatastore, SQLiteTrackingRecorder
from psycopg.sql import SQL, Identifier

from domain.refusals import Unavailable
from domain.streams import Logged
from projections.projection import Projection, Row

T = TypeVar("T")

WAIT_FOR_POSITION_S = 3.0
PATIENCE_S = 10.0
_POLL_S = 0.01
# Positions start at 1, so this marks a projection whose tables exist but have nothing in them.
_BEFORE_THE_LOG = 0


class _Transaction:
    def __init__(self, cursor: Any, placeholder: str) -> None:
        self.cursor = cursor
        self._placeholder = placeholder

    def run(self, sql: str, values: Sequence[object] = ()) -> Sequence[Row]:
        self.cursor.execute(sql.replace("?", self._placeholder), values)
        return self.cursor.fetchall() if self.cursor.description else []

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if rows := list(rows):
            self.cursor.executemany(sql.replace("?", self._placeholder), rows)


class ReadDatabase:
    def __init__(self, datastore: SQLiteDatastore | PostgresDatastore) -> None:
        self._datastore = datastore
        self._tracker: SQLiteTrackingRecorder | PostgresTrackingRecorder = (
            SQLiteTrackingRecorder(datastore)
            if isinstance(datastore, SQLiteDatastore)
            else PostgresTrackingRecorder(datastore)
        )
        self._folder = ThreadPoolExecutor(1, "projector")
        self._readers = ThreadPoolExecutor(3, "query")

    def set_up(self, projections: Iterable[Projection]) -> None:
        """Create whatever is missing. Safe when several processes start at once."""
        with self._transaction(commit=True) as tx:
            if isinstance(self._datastore, PostgresDatastore):
                schema = self._datastore.schema
                tx.run("SELECT pg_advisory_xact_lock(hashtext(?))", [f"{schema}/set-up"])
                tx.cursor.execute(SQL("CREATE SCHEMA IF NOT EXISTS {}").format(Identifier(schema)))
            else:
                # The library begins lazily, and a reader cannot wait to become SQLite's writer.
                tx.run("COMMIT")
                tx.run("BEGIN IMMEDIATE")
            for statement in self._tracking_tables():
                tx.cursor.execute(statement)
            for projection in projections:
                if self._tracker._max_tracking_id(projection.checkpoint_name, tx.cursor) is None:
                    for sql in projection.tables():
                        tx.run(sql)
                    self._track(tx, projection, _BEFORE_THE_LOG)

    async def close(self) -> None:
        for threads in (self._folder, self._readers):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)

    async def checkpoint(self, projection: Projection) -> int:
        read = partial(self._tracker.max_tracking_id, projection.checkpoint_name)
        return await self._on(self._readers, read) or 0

    async def apply(self, projection: Projection, events: Sequence[Logged]) -> None:
        """Raises `IntegrityError`, and changes nothing, if any of these has been applied before."""
        await self._on(self._folder, partial(self._apply, projection, events), patience_s=None)

    async def query(self, sql: str, values: Sequence[object] = ()) -> Sequence[Row]:
        return await self._on(self._readers, partial(self._query, sql, values))

    async def wait_for(self, projection: Projection, position: int) -> int:
        """Wait briefly until a read model holds a position, and return its checkpoint."""
        give_up_at = asyncio.get_running_loop().time() + WAIT_FOR_POSITION_S
        while (checkpoint := await self.checkpoint(projection)) < position:
            if asyncio.get_running_loop().time() > give_up_at:
                detail = (
                    f"This list has reached position {checkpoint} of {position}. Ask again soon."
                )
                raise Unavailable("read_model_behind", detail, position=checkpoint)
            await asyncio.sleep(_POLL_S)
        return checkpoint

    def _tracking_tables(self) -> Sequence[Any]:
        if isinstance(self._tracker, SQLiteTrackingRecorder):
            return self._tracker.create_table_statements
        return self._tracker.sql_create_statements

    def _apply(self, projection: Projection, events: Sequence[Logged]) -> None:
        with self._transaction(commit=True) as tx:
            # Tracking only moves forward. The last id alone would let a projector that has been
            # overtaken apply the first part of its batch a second time.
            for position in sorted({events[0].position, events[-1].position}):
                self._track(tx, projection, position)
            projection.fold(tx, events)

    def _track(self, tx: _Transaction, projection: Projection, position: int) -> None:
        self._tracker._insert_tracking(tx.cursor, Tracking(projection.checkpoint_name, position))

    def _query(self, sql: str, values: Sequence[object]) -> Sequence[Row]:
        with self._transaction(commit=False) as tx:
            return tx.run(sql, values)

    @contextmanager
    def _transaction(self, *, commit: bool) -> Iterator[_Transaction]:
        if isinstance(self._datastore, SQLiteDatastore):
            with self._datastore.transaction(commit=commit) as wrapped:
                yield _Transaction(wrapped.sqlite_cursor, "?")
        else:
            # A lone query needs no transaction, which saves two round trips.
            opened = (
                self._datastore.transaction(commit=True) if commit else self._datastore.cursor()
            )
            with opened as cursor:
                yield _Transaction(cursor, "%s")

    async def _on(
        self,
        threads: ThreadPoolExecutor,
        work: Callable[[], T],
        patience_s: float | None = PATIENCE_S,
    ) -> T:
        try:
            async with asyncio.timeout(patience_s):
                return await asyncio.get_running_loop().run_in_executor(threads, work)
        except (InterfaceError, OperationalError, TimeoutError) as error:
            detail = "The database of lists is not answering. Ask again soon."
            raise Unavailable("store_away", detail) from error
