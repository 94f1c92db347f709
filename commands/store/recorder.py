"""What the store asks of a database, beyond the library's application recorder."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from eventsourcing.persistence import ApplicationRecorder

from domain.streams import Logged

Row = Mapping[str, Any]


class Span(NamedTuple):
    """Up to `limit` events of one stream, after a version."""

    stream: str
    after: int
    limit: int


class Recorder(ApplicationRecorder):
    single_writer: bool
    """Whether writes from a second thread would only queue for the database's one lock."""

    @abstractmethod
    def set_up(self, tables: Sequence[str]) -> None:
        """Create whatever is missing. Safe when several processes start at once."""

    @abstractmethod
    def select_spans(self, spans: Sequence[Span]) -> list[list[Logged]]:
        """Like `select_events`, but for many streams at once, and with log positions."""

    @abstractmethod
    def select_stretch(
        self, after: int, through: int, limit: int, types: Sequence[str] = ()
    ) -> list[Logged]:
        """Like `select_notifications`, without making each event twice. Rebuilds live on it."""

    @abstractmethod
    def select_heads(self, after: int) -> Sequence[Row]:
        """The `stream`, `version` and `position` of each stream's head, if it is past `after`."""

    @abstractmethod
    def run(self, sql: str, values: Sequence[object], *, commit: bool) -> Sequence[Row]:
        """Run a statement on the plain tables beside the log. Placeholders are `?`."""
