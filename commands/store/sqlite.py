"""The event store on SQLite."""

from collections.abc import Sequence
from itertools import starmap
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteCursor, SQLiteTransaction

from commands.store.placeholders import marks
from commands.store.recorder import Recorder, Row, Span
from domain.streams import Logged

# Four values a row must stay below SQLite's limit of 32,766 for one statement.
_ROWS_PER_INSERT = 2000


class _OneStatement(SQLiteTransaction):
    """It commits by itself. `BEGIN` and `COMMIT` would each give the GIL up several times more."""

    def __enter__(self) -> SQLiteCursor:
        return self.connection.cursor()


class SQLiteRecorder(SQLiteApplicationRecorder, Recorder):
    single_writer = True

    def set_up(self, tables: Sequence[str]) -> None:
        self.create_table_statements += tables
        self.create_table()

    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> Sequence[int] | None:
        if not 0 < len(stored_events) <= _ROWS_PER_INSERT:
            return super().insert_events(stored_events)
        with (
            self.datastore.get_connection(commit=True) as connection,
            _OneStatement(connection, commit=True) as cursor,
            cursor,
        ):
            return self._insert_events(cursor, stored_events)

    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **_: Any
    ) -> Sequence[int]:
        # The library inserts row by row, and after each must win the GIL back from the event loop.
        positions: list[int] = []
        for start in range(0, len(stored_events), _ROWS_PER_INSERT):
            rows = stored_events[start : start + _ROWS_PER_INSERT]
            c.execute(
                f"INSERT INTO stored_events VALUES {','.join(['(?,?,?,?)'] * len(rows))}",
                [
                    v
                    for e in rows
                    for v in (e.originator_id, e.originator_version, e.topic, e.state)
                ],
            )
            positions += range(c.lastrowid - len(rows) + 1, c.lastrowid + 1)
        return positions

    def select_spans(self, spans: Sequence[Span]) -> list[list[Logged]]:
        found = []
        with self.datastore.transaction(commit=False) as cursor:
            for span in spans:
                cursor.execute(
                    "SELECT rowid, * FROM stored_events"
                    " WHERE originator_id = ? AND originator_version > ?"
                    " ORDER BY originator_version LIMIT ?",
                    span,
                )
                found.append([Logged(*row) for row in cursor.fetchall()])
        return found

    def select_stretch(
        self, after: int, through: int, limit: int, types: Sequence[str] = ()
    ) -> list[Logged]:
        of_types = f" AND topic IN {marks(types)}" if types else ""
        with self.datastore.transaction(commit=False) as cursor:
            cursor.sqlite_cursor.row_factory = None
            cursor.execute(
                "SELECT rowid, * FROM stored_events WHERE rowid > ? AND rowid <= ?"
                f"{of_types} ORDER BY rowid LIMIT ?",
                (after, through, *types, limit),
            )
            return list(starmap(Logged, cursor.fetchall()))

    def select_heads(self, after: int) -> Sequence[Row]:
        # NOT INDEXED keeps the planner on the rowid range, away from a scan of the whole key.
        return self.run(
            "SELECT originator_id AS stream, MAX(originator_version) AS version,"
            " MAX(rowid) AS position FROM stored_events NOT INDEXED WHERE rowid > ? GROUP BY 1",
            [after],
            commit=False,
        )

    def run(self, sql: str, values: Sequence[object], *, commit: bool) -> Sequence[Row]:
        with self.datastore.transaction(commit=commit) as cursor:
            cursor.execute(sql, values)
            rows: Sequence[Row] = cursor.fetchall()
            return rows
