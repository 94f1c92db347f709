"""The requests board, as far as filtering and sorting it need."""

from collections.abc import Sequence
from typing import get_args

from domain.requests_board import (
    CLAIM_MS,
    Effort,
    Priority,
    RequestMoved,
    RequestPosted,
    RequestWeighed,
)
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Projection, Row, Transaction
from schemas.company.board import RequestsQuery

SORTS = {"posted": "posted", "moved": "moved", "priority": "by_priority", "effort": "by_effort"}

_EFFORTS = (None, *get_args(Effort))
# More than any position in the log, so that a position only breaks ties: the older is the greater.
_RANK = 10**14


class RequestList(Projection):
    name = "requests"
    version = 1
    gather_s = 0.1
    wants = (RequestPosted.name, RequestWeighed.name, RequestMoved.name)

    def __init__(self) -> None:
        self._requests = self.table("requests")

    def tables(self) -> Sequence[str]:
        return (
            f"""CREATE TABLE {self._requests} (
                id TEXT PRIMARY KEY,
                kind TEXT NOT NULL,
                asked_by TEXT NOT NULL,
                posted BIGINT NOT NULL,
                moved BIGINT NOT NULL,
                moved_at BIGINT NOT NULL DEFAULT 0,
                stage TEXT NOT NULL DEFAULT 'open',
                priority TEXT,
                effort TEXT,
                by_priority BIGINT,
                by_effort BIGINT
            )""",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            match logged.type:
                case RequestPosted.name:
                    posted = logged.read(RequestPosted)
                    tx.run(
                        f"INSERT INTO {self._requests} (id, kind, asked_by, posted, moved)"
                        " VALUES (?, ?, ?, ?, ?)",
                        [logged.key, posted.kind, posted.by, logged.position, logged.position],
                    )
                    self._weigh(tx, logged.key, posted)
                case RequestWeighed.name:
                    self._weigh(tx, logged.key, logged.read(RequestWeighed))
                case RequestMoved.name:
                    to = logged.read(RequestMoved).to
                    tx.run(
                        f"UPDATE {self._requests} SET stage = ?, moved = ?, moved_at = ?"
                        " WHERE id = ?",
                        [to, logged.position, logged.event["at"], logged.key],
                    )

    async def page(
        self, database: ReadDatabase, query: RequestsQuery, now: int
    ) -> tuple[Sequence[Row], str | None]:
        lapsed = f"stage = 'in_progress' AND moved_at <= {now - CLAIM_MS}"
        filters = {
            f"CASE WHEN {lapsed} THEN 'open' ELSE stage END = ?": query.status,
            "kind = ?": query.kind,
            "priority = ?": query.priority,
            "effort = ?": query.effort,
            "asked_by = ?": query.asked_by and str(query.asked_by),
        }
        chosen = {condition: value for condition, value in filters.items() if value is not None}
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        select = f"SELECT * FROM {self._requests}"
        return await database.page(paging, select, list(chosen), list(chosen.values()))

    def _weigh(self, tx: Transaction, id: str, weighed: RequestPosted | RequestWeighed) -> None:
        ranks = (get_args(Priority).index(weighed.priority), _EFFORTS.index(weighed.effort))
        tx.run(
            f"UPDATE {self._requests} SET priority = ?, effort = ?,"
            " by_priority = ? - posted, by_effort = ? - posted WHERE id = ?",
            [weighed.priority, weighed.effort, *(rank * _RANK for rank in ranks), id],
        )
