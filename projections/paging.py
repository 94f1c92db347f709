"""Keyset paging: a page begins after the last row of the one before, however the table grows.

That holds only while rows keep their keys. A list whose keys move is read in the order that it had
at its first page: the cursor carries that position in the log, and a row that has moved since is
put back by its `FORMER` key.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import orjson

from domain.refusals import Unreadable, quoted
from projections.projection import Row
from scoresheet.record.canonical import MAX_INTEGER

FORMER = "former"


@dataclass(frozen=True, slots=True)
class Paging:
    column: str
    descending: bool
    limit: int
    after: tuple[int | str, str] | None
    as_of: int | None = None
    """The position of the first page, in a list whose keys move."""

    @classmethod
    def read(
        cls,
        sort: str,
        cursor: str | None,
        limit: int,
        columns: Mapping[str, str],
        *,
        inverted: bool = False,
        textual: Collection[str] = (),
    ) -> Self:
        """`columns` maps the names that users may sort by to integer columns. Ties go by `id`.

        `inverted` columns fall as the figure that they stand for rises. `textual` columns hold
        text instead, and ascend unless told otherwise.
        """
        name, _, direction = sort.partition(":")
        if name not in columns or direction not in ("", "asc", "desc"):
            detail = (
                f"Cannot sort by {quoted(sort)}. Use one of {', '.join(columns)},"
                " with :asc or :desc after it if you like."
            )
            raise Unreadable("unknown_sort", detail)
        column, is_text = columns[name], columns[name] in textual
        descending = (direction == "desc" if is_text else direction != "asc") != inverted
        return cls(column, descending, limit, *_read_cursor(cursor, column, descending, is_text))

    def since(self, position: int) -> Self:
        """Hold the order that the list has at this position, unless an earlier page has."""
        return self if self.as_of is not None else replace(self, as_of=position)

    def merge(self, still: Sequence[Row], moved: Sequence[Row]) -> tuple[Sequence[Row], str | None]:
        """The page, from the next rows that have not moved and from those with a `FORMER` key.

        Read them in that order. A row that moves in between is then in both, and never in neither.
        """
        keys = {row["id"]: row[self.column] for row in still} | {r["id"]: r[FORMER] for r in moved}
        rows = {row["id"]: row for row in (*still, *moved)}
        page, cursor = self.cut([{"id": id, self.column: key} for id, key in keys.items()])
        return [rows[placed["id"]] for placed in page], cursor

    def clause(
        self, conditions: Sequence[str], values: Sequence[object]
    ) -> tuple[str, list[object]]:
        """The SQL from WHERE on. It fetches one row too many, to learn whether there are more."""
        beyond, order = ("<", "DESC") if self.descending else (">", "ASC")
        if self.after:
            conditions = [*conditions, f"({self.column}, id) {beyond} (?, ?)"]
        where = " AND ".join(conditions) or "TRUE"
        sql = f"WHERE {where} ORDER BY {self.column} {order}, id {order} LIMIT ?"
        return sql, [*values, *(self.after or ()), self.limit + 1]

    def cut(self, rows: Sequence[Row]) -> tuple[Sequence[Row], str | None]:
        """The page, from rows that are few enough to have in memory."""

        def place(row: Row) -> tuple[int | str, str]:
            return row[self.column], row["id"]

        if after := self.after:
            rows = [r for r in rows if (place(r) < after if self.descending else place(r) > after)]
        return self.page(sorted(rows, key=place, reverse=self.descending))

    def page(self, rows: Sequence[Row]) -> tuple[Sequence[Row], str | None]:
        if len(rows) <= self.limit:
            return rows, None
        last = rows[self.limit - 1]
        return rows[: self.limit], self.cursor_after(last[self.column], last["id"])

    def cursor_after(self, key: int | str, row_id: str) -> str:
        held = [] if self.as_of is None else [self.as_of]
        cursor = orjson.dumps([self.column, self.descending, key, row_id, *held])
        return urlsafe_b64encode(cursor).decode().rstrip("=")


def bad_cursor() -> Unreadable:
    return Unreadable("bad_cursor", "Send a `next` value as the cursor, under the same `sort`.")


def _read_cursor(
    cursor: str | None, column: str, descending: bool, is_text: bool
) -> tuple[tuple[int | str, str] | None, int | None]:
    if not cursor:
        return None, None
    try:
        fields = orjson.loads(urlsafe_b64decode(cursor + "=="))
    except ValueError:
        fields = None
    as_of = None
    match fields:
        case [_, _, _, _, int(position)] if 0 <= position <= MAX_INTEGER:
            fields, as_of = fields[:4], int(position)
    match fields:
        case [sorted_by, way, value, str(row_id)] if (sorted_by, way) == (
            column,
            descending,
        ) and row_id.isprintable():
            if is_text and isinstance(value, str) and value.isprintable():
                return (value, row_id), as_of
            if not is_text and isinstance(value, int) and abs(value) <= MAX_INTEGER:
                return (int(value), row_id), as_of
    raise bad_cursor()
