"""A table's rows for the length of one batch: read at most once, and written back together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from projections.projection import Row, Transaction

_KEYS_PER_QUERY = 400
_ALL = "1 = 1"

Key = tuple[Any, ...]
Record = dict[str, Any]


class Rows:
    """`key` is the primary key. Rows are fetched by its first column: the player or the match."""

    def __init__(self, tx: Transaction, table: str, key: Sequence[str]) -> None:
        self._tx = tx
        self._table = table
        self._key = key
        self._fetched: set[object] = set()
        self._rows: dict[Key, Record] = {}
        self._changed: dict[Key, None] = {}

    def fetch(self, owners: Iterable[object], where: str = _ALL, *values: object) -> None:
        """Read ahead in few queries. With `where`, only those rows are asked for afterwards."""
        wanted = list(set(owners) - self._fetched)
        self._fetched.update(wanted)
        found = (
            self._tx.among(self._table, self._key[0], wanted)
            if where == _ALL
            else self._only_where(wanted, where, values)
        )
        for row in found:
            self._rows[tuple(row[column] for column in self._key)] = dict(row)

    def _only_where(
        self, owners: Sequence[object], where: str, values: Sequence[object]
    ) -> Iterator[Row]:
        for start in range(0, len(owners), _KEYS_PER_QUERY):
            some = owners[start : start + _KEYS_PER_QUERY]
            among = f"{self._key[0]} IN ({', '.join('?' * len(some))})"
            select = f"SELECT * FROM {self._table} WHERE {among} AND {where}"
            yield from self._tx.run(select, [*some, *values])

    def get(self, *key: object) -> Record | None:
        if key[0] not in self._fetched:
            self.fetch(key[:1])
        return self._rows.get(key)

    def edit(self, key: Key, blank: Callable[[], Record]) -> Record:
        """A row to change in place. A new one is its key and whatever `blank` gives."""
        row = self.get(*key)
        if row is None:
            row = self._rows[key] = dict(zip(self._key, key, strict=True)) | blank()
        self._changed[key] = None
        return row

    def flush(self) -> None:
        if not self._changed:
            return
        rows = [self._rows[key] for key in self._changed]
        others = [column for column in rows[0] if column not in self._key]
        columns = (*self._key, *others)
        self._tx.upsert(self._table, self._key, others, ([row[c] for c in columns] for row in rows))
        self._changed.clear()
