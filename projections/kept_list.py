"""The list of records from other sites."""

from collections.abc import Sequence

import orjson

from domain.kept_records import KeptRecord, RecordEntered, RecordRemoved, RecordReplaced, Snapshot
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Projection, Transaction
from schemas.kept_records import KeptListQuery


class KeptList(Projection):
    name = "kept_records"
    version = 1
    gather_s = 0.25
    wants = (RecordEntered.name, RecordReplaced.name, RecordRemoved.name)

    def __init__(self) -> None:
        self._records = self.table("records")

    def tables(self) -> Sequence[str]:
        records = self._records
        return (
            f"""CREATE TABLE {records} (
                id TEXT PRIMARY KEY,
                position BIGINT NOT NULL,
                entered_at BIGINT NOT NULL,
                alone INTEGER NOT NULL,
                record TEXT NOT NULL
            )""",
            f"CREATE INDEX {records}_order ON {records} (position, id)",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            if logged.type == RecordRemoved.name:
                tx.run(f"DELETE FROM {self._records} WHERE id = ?", [logged.key])
                continue
            record = logged.read(RecordEntered).record
            alone, text = int(record["member"] is None), orjson.dumps(record).decode()
            # A record that is replaced keeps its place, so that paging does not meet it twice.
            tx.run(
                f"INSERT INTO {self._records} VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET entered_at = excluded.entered_at, alone = excluded.alone,"
                " record = excluded.record",
                [logged.key, logged.position, logged.event["at"], alone, text],
            )

    async def page(
        self, database: ReadDatabase, query: KeptListQuery
    ) -> tuple[dict[str, Snapshot], str | None, int]:
        """The records by their ids, the cursor of the next page, and the position."""
        paging = Paging.read(query.sort, query.cursor, query.limit, {"entered": "position"})
        position = await database.wait_for(self, query.min_position)
        which = ([], []) if query.alone is None else (["alone = ?"], [int(query.alone)])
        rows, cursor = await database.page(paging, f"SELECT * FROM {self._records}", *which)
        records = {
            row["id"]: Snapshot(KeptRecord.model_validate_json(row["record"]), row["entered_at"])
            for row in rows
        }
        return records, cursor, position
