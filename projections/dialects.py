"""The little that differs between SQLite and PostgreSQL, on the read side."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Self

import orjson
import psycopg
from eventsourcing.persistence import Tracking
from eventsourcing.postgres import PostgresDatastore, PostgresTrackingRecorder
from eventsourcing.sqlite import SQLiteDatastore, SQLiteTrackingRecorder

from projections.pace import give_way, paced
from projections.projection import Row

ANALYSTS_SCHEMA = "scoresheet"
"""On PostgreSQL the views have a schema to themselves, which is all that an analyst is granted."""

_ROWS_PER_INSERT = 50
_KEY_OF_COLUMNS = re.compile(r"CREATE TABLE .*PRIMARY KEY \([^()]*,[^()]*\)\s*\)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Sql(ABC):
    """One transaction."""

    cursor: Any
    tracker: SQLiteTrackingRecorder | PostgresTrackingRecorder
    renaming: tuple[str, str] | None = None

    def beside(self, live_prefix: str, prefix: str) -> Self:
        """The same transaction, in which a projection's SQL reaches the tables of a new build."""
        return replace(self, renaming=(live_prefix, prefix))

    def run(self, sql: str, values: Sequence[object] = ()) -> Sequence[Row]:
        give_way()
        self.cursor.execute(self._spelt(sql), values)
        return self.cursor.fetchall() if self.cursor.description else []

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if rows := list(rows):
            self.cursor.executemany(self._spelt(sql), paced(rows))

    def upsert(
        self,
        table: str,
        key: Sequence[str],
        columns: Sequence[str],
        rows: Iterable[Sequence[object]],
        *,
        adding: Sequence[str] = (),
    ) -> None:
        changes = (
            f"{name} = {f'{table}.{name} + ' if name in adding else ''}excluded.{name}"
            for name in columns
        )
        action = f"UPDATE SET {', '.join(changes)}" if columns else "NOTHING"
        self._insert_or(
            table, [*key, *columns], rows, f"ON CONFLICT ({', '.join(key)}) DO {action}"
        )

    def create(self, statement: str) -> None:
        """Run one of a projection's `tables`."""
        self.run(statement)

    def analyse(self, table: str) -> None:  # noqa: B027 (SQLite's plans do not go by statistics)
        """Tell the planner what a newly filled table holds."""

    def building(self) -> None:  # noqa: B027 (SQLite needs no telling)
        """This transaction folds into tables that are not live yet."""

    def track(self, build: str, position: int) -> None:
        self.tracker._insert_tracking(self.cursor, Tracking(build, position))

    def _spelt(self, sql: str) -> str:
        return sql.replace(*self.renaming) if self.renaming else sql

    @abstractmethod
    def among(self, table: str, column: str, keys: Iterable[object]) -> Sequence[Row]: ...

    def is_listed(self, column: str) -> str:
        """A test of a text column against one value, a JSON array. Fifty values bind slowly."""
        return f"{column} IN (SELECT value FROM json_each(?))"

    @abstractmethod
    def with_keys(
        self, table: str, columns: Sequence[str], keys: Iterable[Sequence[str]]
    ) -> Sequence[Row]: ...

    @abstractmethod
    def insert(
        self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
    ) -> None: ...

    @abstractmethod
    def _insert_or(
        self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]], otherwise: str
    ) -> None: ...

    @abstractmethod
    def begin_set_up(self) -> None:
        """Wait for any other process that is setting up, and create the tracking table."""

    @abstractmethod
    def tables_from(self, prefix: str) -> list[str]: ...

    @abstractmethod
    def replacing_tables(self, views: Mapping[str, str]) -> AbstractContextManager[None]:
        """Within this, tables may be dropped and renamed. After it, the views show the new ones."""

    @abstractmethod
    def drop(self, table: str) -> None: ...

    def set_aside(self, table: str, name: str) -> None:
        """Free the name of a table that is about to be dropped, and leave its views standing."""
        self.run(f"ALTER TABLE {table} RENAME TO {name}")


class _SQLite(Sql):
    def among(self, table: str, column: str, keys: Iterable[object]) -> Sequence[Row]:
        select = f"SELECT * FROM {table} WHERE {self.is_listed(column)}"
        return self.run(select, [orjson.dumps(keys).decode()]) if (keys := list(keys)) else []

    def with_keys(
        self, table: str, columns: Sequence[str], keys: Iterable[Sequence[str]]
    ) -> Sequence[Row]:
        same = (f"t.{c} = json_extract(k.value, '$[{n}]')" for n, c in enumerate(columns))
        select = f"SELECT t.* FROM json_each(?) k CROSS JOIN {table} t WHERE {' AND '.join(same)}"
        return self.run(select, [orjson.dumps(keys).decode()]) if (keys := list(keys)) else []

    def insert(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self._insert_or(table, columns, rows, "")

    def _insert_or(
        self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]], otherwise: str
    ) -> None:
        rows, places = list(rows), f"({', '.join('?' * len(columns))})"
        insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES"
        # Many rows to a statement take half the time. Two lengths keep the statements cached.
        whole = len(rows) - len(rows) % _ROWS_PER_INSERT
        self.run_many(
            f"{insert} {', '.join([places] * _ROWS_PER_INSERT)} {otherwise}",
            (
                list(chain.from_iterable(rows[start : start + _ROWS_PER_INSERT]))
                for start in range(0, whole, _ROWS_PER_INSERT)
            ),
        )
        self.run_many(f"{insert} {places} {otherwise}", rows[whole:])

    def create(self, statement: str) -> None:
        # Kept in the order of a key of several columns, one player's rows share a page or two.
        clustered = _KEY_OF_COLUMNS.fullmatch(statement)
        self.run(f"{statement} WITHOUT ROWID" if clustered else statement)

    def begin_set_up(self) -> None:
        assert isinstance(self.tracker, SQLiteTrackingRecorder)
        # The library begins lazily, and a reader cannot wait to become SQLite's writer.
        for statement in ("COMMIT", "BEGIN IMMEDIATE", *self.tracker.create_table_statements):
            self.run(statement)

    def tables_from(self, prefix: str) -> list[str]:
        rows = self.run("SELECT name FROM sqlite_master WHERE type = 'table'")
        return [row["name"] for row in rows if row["name"].startswith(prefix)]

    @contextmanager
    def replacing_tables(self, views: Mapping[str, str]) -> Iterator[None]:
        # Otherwise one view of a missing table, even an analyst's own, would stop every rename.
        self.run("PRAGMA legacy_alter_table = ON")
        yield
        for name, select in views.items():
            self.run(f"DROP VIEW IF EXISTS {name}")
            self.run(f"CREATE VIEW {name} AS {select}")

    def drop(self, table: str) -> None:
        self.run(f"DROP TABLE {table}")

    def set_aside(self, table: str, name: str) -> None:
        # Views here go by name, so they outlive the table. A rename would read the schema again.
        self.drop(table)


class _Postgres(Sql):
    def among(self, table: str, column: str, keys: Iterable[object]) -> Sequence[Row]:
        select = f"SELECT * FROM {table} WHERE {column} = ANY(?)"
        return self.run(select, [keys]) if (keys := list(keys)) else []

    def with_keys(
        self, table: str, columns: Sequence[str], keys: Iterable[Sequence[str]]
    ) -> Sequence[Row]:
        same = " AND ".join(f"t.{c} = k ->> {n}" for n, c in enumerate(columns))
        # OFFSET leaves the planner no choice but to look each key up, however small it guesses
        # the table to be. A plan made for an empty one is kept as the table grows.
        select = (
            "SELECT found.* FROM json_array_elements(?::text::json) k,"
            f" LATERAL (SELECT * FROM {table} t WHERE {same} OFFSET 0) AS found"
        )
        return self.run(select, [orjson.dumps(keys).decode()]) if (keys := list(keys)) else []

    def is_listed(self, column: str) -> str:
        return f"{column} = ANY(ARRAY(SELECT json_array_elements_text(CAST(? AS JSON))))"

    def building(self) -> None:
        # With no statistics of new tables, the planner would read each whole for every batch.
        # Nor need a commit wait for the disk: the one that switches over does, for them all.
        off = ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit", "synchronous_commit")
        self.run("SELECT " + ", ".join(f"set_config('{name}', 'off', true)" for name in off))

    def insert(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        if rows := list(rows):
            statement = self._spelt(f"COPY {table} ({', '.join(columns)}) FROM STDIN")
            with self.cursor.copy(statement) as copy:
                for row in paced(rows):
                    copy.write_row(row)

    def _insert_or(
        self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]], otherwise: str
    ) -> None:
        # One statement and one value for all the rows is several times quicker than one each.
        if records := [dict(zip(columns, row, strict=True)) for row in rows]:
            names = ", ".join(columns)
            self.run(
                f"INSERT INTO {table} ({names}) SELECT {names}"
                f" FROM json_populate_recordset(NULL::{table}, ?::text::json) {otherwise}",
                [orjson.dumps(records).decode()],
            )

    def begin_set_up(self) -> None:
        assert isinstance(self.tracker, PostgresTrackingRecorder)
        schema = self.tracker.datastore.schema
        self.run("SELECT pg_advisory_xact_lock(hashtext(?))", [f"{schema}/set-up"])
        for name in (schema, ANALYSTS_SCHEMA):
            self.run(f"CREATE SCHEMA IF NOT EXISTS {name}")
        for statement in self.tracker.sql_create_statements:
            self.cursor.execute(statement)

    def tables_from(self, prefix: str) -> list[str]:
        rows = self.run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return [row["tablename"] for row in rows if row["tablename"].startswith(prefix)]

    @contextmanager
    def replacing_tables(self, views: Mapping[str, str]) -> Iterator[None]:
        # While this waits for a long query to end, every new query would wait behind it.
        self.run("SET LOCAL lock_timeout = '200ms'")
        yield
        for name, select in views.items():
            view = f"{ANALYSTS_SCHEMA}.{name}"
            try:
                # Replacing a view keeps whatever an analyst has built on it.
                with self.cursor.connection.transaction():
                    self.run(f"CREATE OR REPLACE VIEW {view} AS {select}")
            except psycopg.errors.InvalidTableDefinition:
                self.run(f"DROP VIEW {view} CASCADE")
                self.run(f"CREATE VIEW {view} AS {select}")

    def drop(self, table: str) -> None:
        self.run(f"DROP TABLE {table} CASCADE")

    def analyse(self, table: str) -> None:
        self.run(f"ANALYZE {table}")

    def _spelt(self, sql: str) -> str:
        return Sql._spelt(self, sql).replace("%", "%%").replace("?", "%s")


class Dialect:
    def __init__(self, datastore: SQLiteDatastore | PostgresDatastore) -> None:
        self._datastore = datastore
        self.writers = 1 if isinstance(datastore, SQLiteDatastore) else 2
        """SQLite has room for one. With PostgreSQL, one folds while the other waits for it."""
        self._tracker: SQLiteTrackingRecorder | PostgresTrackingRecorder = (
            SQLiteTrackingRecorder(datastore)
            if isinstance(datastore, SQLiteDatastore)
            else PostgresTrackingRecorder(datastore, tracking_table_name="tracking")
        )

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[Sql]:
        datastore = self._datastore
        if isinstance(datastore, SQLiteDatastore):
            with datastore.transaction(commit=commit) as wrapped:
                yield _SQLite(wrapped.sqlite_cursor, self._tracker)
        else:
            # A lone query needs no transaction, which saves two round trips.
            with datastore.transaction(commit=True) if commit else datastore.cursor() as cursor:
                yield _Postgres(cursor, self._tracker)
