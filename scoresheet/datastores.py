"""Opens the `eventsourcing` datastore that a URL names."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, closing
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote

import psycopg
from eventsourcing.postgres import PostgresDatastore
from eventsourcing.sqlite import SQLiteConnection, SQLiteConnectionPool, SQLiteDatastore
from filelock import FileLock
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row

from commands.store.event_store import EventStore
from scoresheet.settings import SQLITE_SCHEME, CannotStartError
from workers.blockers import Blockers
from workers.leadership import AdvisoryLeases, FileLeases, Leases

LOG_SCHEMA = "scoresheet_log"
READ_SCHEMA = "scoresheet_read"

Datastore = SQLiteDatastore | PostgresDatastore

# Folds write the same pages again and again. With room for them, 12 MiB in memory and 80 in the
# journal, each is read and copied back less often. Debian's SQLite would zero every freed page.
_FOR_READ_MODELS = ("cache_size = -12288", "wal_autocheckpoint = 20000", "secure_delete = FAST")

_UNLESS_THE_URL_SAYS = {
    "application_name": "scoresheet",
    "connect_timeout": 3,
    # A server that vanishes sends no reset, and the system would wait hours for its answer.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


def open_datastore(url: str, schema: str, *, durable: bool = True) -> Datastore:
    if url.startswith(SQLITE_SCHEME):
        # A power cut may cost a read model its last rows, since it folds them again. Not the log.
        synchronous = "FULL" if schema == LOG_SCHEMA and durable else "NORMAL"
        pragmas = _FOR_READ_MODELS if schema == READ_SCHEMA else ()
        return _sqlite(_path(url), (f"synchronous = {synchronous}", *pragmas))
    return _postgres(url, schema)


@asynccontextmanager
async def opened_store(url: str, *, durable: bool = True) -> AsyncIterator[EventStore]:
    """The log by itself, with no key, bus or read model."""
    with closing(open_datastore(url, LOG_SCHEMA, durable=durable)) as datastore:
        store = EventStore(datastore, on_commit=lambda position: None)
        try:
            yield store
        finally:
            await store.close()


def open_leases(url: str) -> Leases:
    """The locks that processes sharing this database compete for."""
    if url.startswith(SQLITE_SCHEME):
        return FileLeases(_path(url))
    return AdvisoryLeases(make_conninfo(**_parts(url)))


def open_blockers(urls: Iterable[str]) -> list[Blockers]:
    """SQLite has no way to take a lock from a process."""
    shared = (url for url in urls if not url.startswith(SQLITE_SCHEME))
    return [Blockers(make_conninfo(**_parts(url))) for url in shared]


def sqlite_path(url: str) -> Path | None:
    return _path(url) if url.startswith(SQLITE_SCHEME) else None


def _path(url: str) -> Path:
    return Path(url.removeprefix(SQLITE_SCHEME)).absolute()


class _Pool(SQLiteConnectionPool):
    """The library's connections cache one statement, and leave durability to SQLite's build."""

    def __init__(self, path: Path, pragmas: Sequence[str]) -> None:
        super().__init__(db_name=f"file:{quote(str(path))}")
        self._pragmas = pragmas

    def _create_connection(self) -> SQLiteConnection:
        connection = sqlite3.connect(
            self.db_name, uri=True, check_same_thread=False, isolation_level=None, timeout=3
        )
        for pragma in self._pragmas:
            connection.execute(f"PRAGMA {pragma}")
        connection.row_factory = sqlite3.Row
        return SQLiteConnection(connection, max_age=None)


def _sqlite(path: Path, pragmas: Sequence[str]) -> SQLiteDatastore:
    try:
        # The file holds sealed parts and token hashes, and its journal takes the same mode.
        path.touch(mode=0o600)
        # SQLite does not wait for others when it switches to WAL, so first starts take turns.
        with FileLock(f"{path}.set-up.lock"), closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    except (OSError, sqlite3.Error) as error:
        raise CannotStartError(f"cannot open {path}: {error}") from None
    datastore = SQLiteDatastore(str(path), originator_id_type="text")
    datastore.pool = _Pool(path, pragmas)
    return datastore


def connect_postgres(url: str) -> psycopg.Connection:
    try:
        return psycopg.connect(**_parts(url))
    except psycopg.ProgrammingError:
        raise CannotStartError(f"the PostgreSQL URL cannot be read: {_fault_in(url)}") from None
    except psycopg.Error as error:
        raise CannotStartError(f"cannot reach PostgreSQL: {str(error).splitlines()[0]}") from None


def _fault_in(url: str) -> str:
    """libpq's own message may quote the password, so name only what resembles a parameter."""
    known = [option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()]
    for name, _ in parse_qsl(url.partition("?")[2]):
        if name not in known and (meant := get_close_matches(name, known, n=1, cutoff=0.8)):
            return f"{name} is not a parameter. Did you mean {meant[0]}?"
    return "check its parameters, and percent-encode any sign in its user or password"


def _parts(url: str) -> dict[str, Any]:
    return _UNLESS_THE_URL_SAYS | conninfo_to_dict(url)


def _postgres(url: str, schema: str) -> PostgresDatastore:
    connect_postgres(url).close()
    parts = _parts(url)
    datastore = PostgresDatastore(
        *("", "", "", "", ""),
        schema=schema,
        originator_id_type="text",
        pool_size=1,
        max_overflow=4,
        connect_timeout=2,
        # For a paused process that `Blockers` leaves alone, because it holds up nobody yet.
        idle_in_transaction_session_timeout=30,
    )
    # The library takes five fields of a URL. This keeps the rest, such as `sslmode`.
    options = f"{parts.get('options', '')} -c search_path={schema}"
    datastore.pool.kwargs = parts | {"options": options, "row_factory": dict_row}
    # The pool doubles its pause after each failed try. Giving up early makes it start afresh, so
    # that it is back within a second or so of the server, however long that was away.
    datastore.pool.reconnect_timeout = 1
    return datastore
