"""Everything that the operator has done, and who did it."""

from collections.abc import Sequence

import orjson

from domain.accounts.account import MemberReinstated, MemberSuspended
from domain.accounts.invites import InviteMade, InviteRevoked
from domain.events import Event
from domain.rulings import RULING
from domain.site import SITE, OperatorSignedIn
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Projection, Transaction
from scoresheet.record.canonical import Json, canonical

SORTS = {"position": "position"}

_KINDS: tuple[type[Event], ...] = (
    *SITE.events,
    *RULING.events,
    *(OperatorSignedIn, InviteMade, InviteRevoked, MemberSuspended, MemberReinstated),
)
_ACTS = {kind.name: kind for kind in _KINDS}


class OperatorActs(Projection):
    name = "operator_acts"
    version = 1
    wants = tuple(_ACTS)

    def __init__(self) -> None:
        self._acts = self.table("acts")

    def tables(self) -> Sequence[str]:
        return (
            f"""CREATE TABLE {self._acts} (
                position BIGINT PRIMARY KEY,
                id TEXT NOT NULL,
                at BIGINT NOT NULL,
                type TEXT NOT NULL,
                data TEXT NOT NULL
            )""",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            # Members make and revoke invites too, and those events have no `by`.
            if logged.type in _ACTS and "by" in (data := logged.read(_ACTS[logged.type]).data()):
                act = [logged.event["at"], logged.type, canonical(data).decode()]
                tx.run(
                    f"INSERT INTO {self._acts} VALUES (?, ?, ?, ?, ?)",
                    [logged.position, f"{logged.position}", *act],
                )

    async def page(self, database: ReadDatabase, paging: Paging) -> tuple[list[Json], str | None]:
        clause, values = paging.clause(["1 = 1"], [])
        found = await database.query(f"SELECT * FROM {self._acts} {clause}", values)
        rows, cursor = paging.page(found)
        acts = []
        for row in rows:
            data = orjson.loads(row["data"])
            facts = {name: row[name] for name in ("position", "at", "type")}
            acts.append(facts | {"by": data.pop("by"), "data": data})
        return acts, cursor
