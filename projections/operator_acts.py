"""Everything that the operator has done and who did it, and which sanctions are in force."""

from collections.abc import Sequence

import orjson

from domain.accounts.account import MemberReinstated, MemberSuspended
from domain.accounts.invites import InviteMade, InviteRevoked
from domain.embedding import EMBEDDING
from domain.events import Event
from domain.kept_records import KEPT_RECORD
from domain.rulings import RULING, MatchRelisted, MatchUnlisted, ResultVoided
from domain.site import SITE, OperatorSignedIn
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Projection, Row, Transaction
from scoresheet.record.canonical import Json, canonical

SORTS = {"position": "position"}

_KINDS: tuple[type[Event], ...] = (
    *SITE.events,
    *RULING.events,
    *EMBEDDING.events,
    *KEPT_RECORD.events,
    *(OperatorSignedIn, InviteMade, InviteRevoked, MemberSuspended, MemberReinstated),
)
_ACTS = {kind.name: kind for kind in _KINDS}
_SANCTIONS = {
    MemberSuspended.name: "suspended",
    MemberReinstated.name: "suspended",
    MatchUnlisted.name: "unlisted",
    MatchRelisted.name: "unlisted",
    ResultVoided.name: "voided",
}
_LIFTS = (MemberReinstated.name, MatchRelisted.name)


class OperatorActs(Projection):
    name = "operator_acts"
    version = 2
    wants = tuple(_ACTS)

    def __init__(self) -> None:
        self._acts = self.table("acts")
        self._sanctions = self.table("sanctions")

    def tables(self) -> Sequence[str]:
        return (
            f"""CREATE TABLE {self._acts} (
                position BIGINT PRIMARY KEY,
                id TEXT NOT NULL,
                at BIGINT NOT NULL,
                type TEXT NOT NULL,
                data TEXT NOT NULL
            )""",
            f"""CREATE TABLE {self._sanctions} (
                id TEXT PRIMARY KEY,
                position BIGINT NOT NULL,
                at BIGINT NOT NULL,
                kind TEXT NOT NULL,
                subject TEXT NOT NULL,
                reason TEXT NOT NULL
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
                if logged.type in _SANCTIONS:
                    self._sanction(tx, logged, data)

    def _sanction(self, tx: Transaction, logged: Logged, data: Json) -> None:
        kind, subject = _SANCTIONS[logged.type], data.get("match") or data["player"]
        id = f"{kind}/{subject}"
        tx.run(f"DELETE FROM {self._sanctions} WHERE id = ?", [id])
        if logged.type not in _LIFTS:
            tx.run(
                f"INSERT INTO {self._sanctions} VALUES (?, ?, ?, ?, ?, ?)",
                [id, logged.position, logged.event["at"], kind, subject, data["reason"]],
            )

    async def sanctions(
        self, database: ReadDatabase, paging: Paging
    ) -> tuple[Sequence[Row], str | None]:
        return await database.page(paging, f"SELECT * FROM {self._sanctions}")

    async def page(self, database: ReadDatabase, paging: Paging) -> tuple[list[Json], str | None]:
        rows, cursor = await database.page(paging, f"SELECT * FROM {self._acts}")
        acts = []
        for row in rows:
            data = orjson.loads(row["data"])
            facts = {name: row[name] for name in ("position", "at", "type")}
            acts.append(facts | {"by": data.pop("by"), "data": data})
        return acts, cursor
