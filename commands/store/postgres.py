"""The event store on PostgreSQL."""

import struct
from collections.abc import Sequence
from itertools import starmap
from typing import Any

import psycopg
from eventsourcing.persistence import InterfaceError, OperationalError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder
from eventsourcing.utils import retry
from psycopg.postgres import types
from psycopg.pq import ConnStatus, ExecStatus, Format
from psycopg.rows import tuple_row
from psycopg.sql import SQL, Identifier

from commands.store.recorder import Recorder, Row, Span
from domain.streams import Logged

# The library's own one-round-trip function leaves out the lock. Without it, positions are not in
# commit order, and a follower of the log can pass over an event for good.
_APPEND_FUNCTION = """
CREATE OR REPLACE FUNCTION append_events(text[], bigint[], text[], bytea[])
RETURNS SETOF bigint LANGUAGE plpgsql AS $$
BEGIN
    LOCK TABLE stored_events IN EXCLUSIVE MODE;
    RETURN QUERY
        INSERT INTO stored_events (originator_id, originator_version, topic, state)
        SELECT * FROM unnest($1, $2, $3, $4)
        RETURNING notification_id;
END $$
"""

_APPEND = b"SELECT append_events($1, $2, $3, $4)"
_ALL_BINARY = [Format.BINARY] * 4
_TEXT, _BIGINT, _BYTEA = (types[name].oid for name in ("text", "int8", "bytea"))

_SELECT_SPANS = """
SELECT span.number, event.*
FROM unnest(%b::text[], %b::bigint[], %b::bigint[])
    WITH ORDINALITY AS span(stream, after, most, number),
LATERAL (
    SELECT notification_id, originator_id, originator_version, topic, state FROM stored_events
    WHERE originator_id = span.stream AND originator_version > span.after
    ORDER BY originator_version LIMIT span.most
) AS event
ORDER BY span.number, event.originator_version
"""

_SELECT_STRETCH = """
SELECT notification_id, originator_id, originator_version, topic, state FROM stored_events
WHERE notification_id > %s AND notification_id <= %s {of_types} ORDER BY notification_id LIMIT %s
"""

# After a restart of the server, each pooled connection fails once before it is replaced.
_reconnecting = retry((InterfaceError, OperationalError), max_attempts=10, wait=0.1)


class PostgresRecorder(PostgresApplicationRecorder, Recorder):
    single_writer = False

    def set_up(self, tables: Sequence[str]) -> None:
        schema = self.datastore.schema
        with self.datastore.transaction(commit=True) as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"{schema}/set-up"])
            # Even CREATE INDEX IF NOT EXISTS would make a live log wait.
            cursor.execute("SELECT 1 FROM pg_tables WHERE schemaname = %s", [schema])
            if cursor.fetchone() is None:
                cursor.execute(SQL("CREATE SCHEMA IF NOT EXISTS {}").format(Identifier(schema)))
                del self.sql_create_statements[self.create_insert_function_statement_index]
                self._create_table(cursor)
            for statement in (_APPEND_FUNCTION, *tables):
                cursor.execute(statement.encode())

    @_reconnecting
    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> Sequence[int]:
        columns = (
            _array(_TEXT, [str(event.originator_id).encode() for event in stored_events]),
            _array(_BIGINT, [event.originator_version.to_bytes(8) for event in stored_events]),
            _array(_TEXT, [event.topic.encode() for event in stored_events]),
            _array(_BYTEA, [event.state for event in stored_events]),
        )
        with self.datastore.get_connection() as connection:
            # A cursor gives the GIL up a dozen times for one statement, and each time waits behind
            # the event loop to win it back. libpq's own blocking call gives it up once.
            result = connection.pgconn.exec_params(_APPEND, columns, None, _ALL_BINARY)
            if result.status != ExecStatus.TUPLES_OK:
                if connection.pgconn.status == ConnStatus.BAD:
                    raise psycopg.OperationalError(result.get_error_message())
                raise psycopg.errors.error_from_result(result)
            return sorted(int(result.get_value(row, 0) or b"") for row in range(result.ntuples))

    @_reconnecting
    def select_spans(self, spans: Sequence[Span]) -> list[list[Logged]]:
        found: list[list[Logged]] = [[] for _ in spans]
        with self.datastore.cursor() as cursor:
            columns = [list(column) for column in zip(*spans, strict=True)]
            for row in cursor.execute(_SELECT_SPANS, columns, prepare=True, binary=True).fetchall():
                number, *fields = row.values()
                found[number - 1].append(Logged(*fields))
        return found

    @_reconnecting
    def select_stretch(
        self, after: int, through: int, limit: int, types: Sequence[str] = ()
    ) -> list[Logged]:
        select = _SELECT_STRETCH.format(of_types="AND topic = ANY(%s)" if types else "")
        values = (after, through, list(types), limit) if types else (after, through, limit)
        with (
            self.datastore.get_connection() as connection,
            connection.cursor(binary=True, row_factory=tuple_row) as cursor,
        ):
            cursor.execute(select, values, prepare=True)
            return list(starmap(Logged, cursor.fetchall()))

    def select_heads(self, after: int) -> Sequence[Row]:
        rows: Sequence[Row] = self.run(
            "SELECT originator_id AS stream, MAX(originator_version) AS version,"
            " MAX(notification_id) AS position FROM stored_events"
            " WHERE notification_id > ? GROUP BY 1",
            [after],
            commit=False,
        )
        return rows

    @_reconnecting
    def run(self, sql: str, values: Sequence[object], *, commit: bool) -> Sequence[Row]:
        with self.datastore.cursor() as cursor:
            cursor.execute(sql.replace("?", "%s").encode(), values)
            return cursor.fetchall() if cursor.description else []


def _array(element_type: int, elements: Sequence[bytes]) -> bytes:
    """PostgreSQL's binary form: one dimension, no nulls, counted from 1.

    psycopg's own dumpers take three times as long over a lone move, and half as long again over 70.
    """
    head = struct.pack("!5i", 1, 0, element_type, len(elements), 1)
    return head + b"".join([len(element).to_bytes(4) + element for element in elements])
