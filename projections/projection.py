"""What a read model is: tables, and a fold of the log into them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from domain.streams import Logged

Row = Mapping[str, Any]


class Transaction(Protocol):
    """SQL that both databases accept, with `?` for values."""

    def run(self, sql: str, values: Sequence[object] = ()) -> Sequence[Row]: ...

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...

    def among(self, table: str, column: str, keys: Iterable[object]) -> Sequence[Row]:
        """The rows that have one of these values in a column, however many the values are."""

    def with_keys(
        self, table: str, columns: Sequence[str], keys: Iterable[Sequence[str]]
    ) -> Sequence[Row]:
        """The same for several columns of text."""

    def insert(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Add new rows, in the quickest way that the database has."""

    def upsert(
        self,
        table: str,
        key: Sequence[str],
        columns: Sequence[str],
        rows: Iterable[Sequence[object]],
        *,
        adding: Sequence[str] = (),
    ) -> None:
        """Write rows, each its key and then its columns. Those in `adding` add to the old."""


class Projection(ABC):
    name: str
    version: int
    """Raise it, and the read model is built again from the start of the log, beside the old."""
    gather_s: float = 0.02
    busy_gather_s: float = 0.4
    """The pause after a round, and after a busy one, so that the log is folded in batches."""
    wants: tuple[str, ...] = ()
    """The only types of event that it folds. Left empty, it gets them all."""
    reads_finales: bool = False
    """Each `match_ended` then comes as a `Finale`, with the whole of its match."""
    foresees: tuple[str, ...] = ()
    """The types of event that change the past. On meeting one, the fold starts again."""

    def table(self, name: str) -> str:
        """Name every table and index with this. A rebuild swaps the prefix for its own."""
        return f"{self.name}__{name}"

    @abstractmethod
    def tables(self) -> Sequence[str]:
        """The statements that create its tables and indexes."""

    def query_indexes(self) -> Sequence[str]:
        """The statements that create indexes which the fold has no use for.

        A rebuild runs them last, since sorting once is far quicker than keeping order all along.
        """
        return ()

    def views(self) -> Mapping[str, str]:
        """What analysts see of its tables: a `SELECT` for each name."""
        return {}

    def foresee(self, tx: Transaction, events: Sequence[Logged]) -> None:
        """Take note of every event so far that it `foresees`, before the first is folded."""
        raise NotImplementedError

    @abstractmethod
    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        """Apply the next events of the log. The result must not depend on how they are batched."""
