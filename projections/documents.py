"""A fold's working state, as one small JSON document for each key. No query looks inside one."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import orjson

from projections.pace import paced
from projections.projection import Transaction

T = TypeVar("T")


class Documents(Generic[T]):
    """Each is a dataclass of JSON values. Whichever differ at the end of a batch are written."""

    @staticmethod
    def table(name: str) -> str:
        return f"CREATE TABLE {name} (id TEXT PRIMARY KEY, document TEXT NOT NULL)"

    def __init__(self, tx: Transaction, table: str, kind: Callable[..., T]) -> None:
        self._tx = tx
        self._table = table
        self._kind = kind
        self._stored: dict[str, str] = {}
        self._held: dict[str, T | None] = {}

    def fetch(self, keys: Iterable[str]) -> None:
        """Read ahead in one query."""
        wanted = [key for key in set(keys) if key not in self._held]
        self._held |= dict.fromkeys(wanted)
        for row in paced(self._tx.among(self._table, "id", wanted)):
            key, text = row["id"], row["document"]
            self._stored[key] = text
            self._held[key] = self._kind(**orjson.loads(text))

    def get(self, key: str) -> T | None:
        try:
            return self._held[key]
        except KeyError:
            self.fetch([key])
            return self._held[key]

    def __getitem__(self, key: str) -> T:
        """One that does not exist yet starts out blank."""
        if (document := self._held.get(key) or self.get(key)) is None:
            document = self._held[key] = self._kind()
        return document

    def __setitem__(self, key: str, document: T | None) -> None:
        """None removes it."""
        self.get(key)
        self._held[key] = document

    def flush(self) -> None:
        written, gone = [], []
        for key, document in paced(self._held.items()):
            text = None if document is None else orjson.dumps(document).decode()
            if text == self._stored.get(key):
                continue
            if text is None:
                gone.append((key,))
            else:
                written.append((key, text))
        self._tx.upsert(self._table, ["id"], ["document"], written)
        self._tx.run_many(f"DELETE FROM {self._table} WHERE id = ?", gone)
