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


class Projection(ABC):
    name: str
    version: int
    """Part of every table's name. Raise it, and the new tables are built from the log's start."""

    @property
    def checkpoint_name(self) -> str:
        return f"{self.name}_v{self.version}"

    def table(self, name: str) -> str:
        return f"{self.checkpoint_name}_{name}"

    @abstractmethod
    def tables(self) -> Sequence[str]:
        """The statements that create its tables and indexes."""

    @abstractmethod
    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        """Apply the next events of the log. The result must not depend on how they are batched."""
