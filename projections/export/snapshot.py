"""The views as they stood at one moment, read a few rows at a time while projectors go on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from eventsourcing.postgres import PostgresDatastore
from eventsourcing.sqlite import SQLiteDatastore
from psycopg.rows import tuple_row

from projections.dialects import ANALYSTS_SCHEMA, Dialect, Sql

CHUNK_ROWS = 10_000

Columns = Mapping[str, type]
"""Each is `int`, `float`, `bool` or `str`, and the same on both databases."""
Chunk = Sequence[Sequence[Any]]

_KINDS: Mapping[str, type] = {"INT": int, "BOOL": bool, "DOUBLE": float, "REAL": float}


@dataclass(frozen=True, slots=True)
class Snapshot(ABC):
    tx: Sql

    def columns(self, view: str) -> Columns:
        return {
            name: next((kind for word, kind in _KINDS.items() if word in declared.upper()), str)
            for name, declared in self._declared(view)
        }

    def chunks(self, view: str, after: int, through: int) -> Iterator[Chunk]:
        """The rows between two positions, in order. A view with no `position` comes whole."""
        columns = self.columns(view)
        order = ", ".join(str(number + 1) for number in range(len(columns)))
        rest = f"ORDER BY {order}"
        if "position" in columns:
            rest = (
                f"WHERE position BETWEEN {after + 1:d} AND {through:d} ORDER BY position, {order}"
            )
        with self._cursor() as cursor:
            cursor.execute(f"SELECT * FROM {self._named(view)} {rest}")
            while chunk := cursor.fetchmany(CHUNK_ROWS):
                yield chunk

    @abstractmethod
    def begin(self, views: Sequence[str]) -> None: ...

    @abstractmethod
    def _named(self, view: str) -> str: ...

    @abstractmethod
    def _declared(self, view: str) -> list[tuple[str, str]]: ...

    @abstractmethod
    def _cursor(self) -> Any: ...


class _SQLite(Snapshot):
    def begin(self, views: Sequence[str]) -> None:
        """Every transaction of SQLite's is a snapshot, from its first read."""

    def _named(self, view: str) -> str:
        return view

    def _declared(self, view: str) -> list[tuple[str, str]]:
        columns = self.tx.run(f"PRAGMA table_info({view})")
        return [
            (c["name"], self._stated(c["type"]) or self._found(view, c["name"])) for c in columns
        ]

    @staticmethod
    def _stated(declared: str) -> str:
        # A computed column has no type in a view. Newer versions of SQLite call that BLOB.
        return "" if declared == "BLOB" else declared

    def _found(self, view: str, column: str) -> str:
        one = f"SELECT typeof({column}) AS kind FROM {view} WHERE {column} IS NOT NULL LIMIT 1"
        return next((row["kind"] for row in self.tx.run(one)), "integer")

    @contextmanager
    def _cursor(self) -> Iterator[Any]:
        cursor = self.tx.cursor.connection.cursor()
        cursor.row_factory = None
        try:
            yield cursor
        finally:
            cursor.close()


class _Postgres(Snapshot):
    def begin(self, views: Sequence[str]) -> None:
        self.tx.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        # Before the first read, or a rebuild could switch in tables newer than the snapshot.
        self.tx.run(f"LOCK {', '.join(map(self._named, views))} IN ACCESS SHARE MODE")

    def _named(self, view: str) -> str:
        return f"{ANALYSTS_SCHEMA}.{view}"

    def _declared(self, view: str) -> list[tuple[str, str]]:
        columns = self.tx.run(
            "SELECT column_name, data_type FROM information_schema.columns"
            " WHERE table_schema = ? AND table_name = ? ORDER BY ordinal_position",
            [ANALYSTS_SCHEMA, view],
        )
        return [(column["column_name"], column["data_type"]) for column in columns]

    def _cursor(self) -> Any:
        # One with a name stays on the server, and sends only what is fetched.
        return self.tx.cursor.connection.cursor("export", row_factory=tuple_row)


@contextmanager
def snapshot_of(
    datastore: SQLiteDatastore | PostgresDatastore, views: Sequence[str]
) -> Iterator[Snapshot]:
    on_sqlite = isinstance(datastore, SQLiteDatastore)
    # Committing would take SQLite's one writer, and on PostgreSQL is what asks for a transaction.
    with Dialect(datastore).transaction(commit=not on_sqlite) as tx:
        snapshot = _SQLite(tx) if on_sqlite else _Postgres(tx)
        snapshot.begin(views)
        yield snapshot
