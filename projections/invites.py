"""The list of invites. It has no codes, since the log has none."""

from collections.abc import Sequence
from dataclasses import replace

from domain.accounts.invites import Invite, InviteMade, InviteRevoked, InviteUsed
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Projection, Transaction

SORTS = {"made": "made_at", "expires": "expires_at"}


class InviteList(Projection):
    name = "invites"
    version = 1
    wants = (InviteMade.name, InviteUsed.name, InviteRevoked.name)

    def __init__(self) -> None:
        self._invites = self.table("invites")

    def tables(self) -> Sequence[str]:
        invites = self._invites
        return (
            f"""CREATE TABLE {invites} (
                id TEXT PRIMARY KEY,
                member TEXT,
                uses INTEGER NOT NULL,
                made_at BIGINT NOT NULL,
                expires_at BIGINT NOT NULL,
                used INTEGER NOT NULL,
                revoked INTEGER NOT NULL
            )""",
            f"CREATE INDEX {invites}_made ON {invites} (made_at, id)",
            f"CREATE INDEX {invites}_member ON {invites} (member)",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            if logged.type == InviteMade.name:
                made = logged.read(InviteMade)
                tx.run(
                    f"INSERT INTO {self._invites} VALUES (?, ?, ?, ?, ?, 0, 0)",
                    [logged.key, made.member, made.uses, logged.event["at"], made.expires_at],
                )
            elif logged.type == InviteUsed.name:
                tx.run(f"UPDATE {self._invites} SET used = used + 1 WHERE id = ?", [logged.key])
            elif logged.type == InviteRevoked.name:
                tx.run(f"UPDATE {self._invites} SET revoked = 1 WHERE id = ?", [logged.key])

    async def page(
        self, database: ReadDatabase, paging: Paging, member: str | None
    ) -> tuple[list[Invite], str | None]:
        """One member's invites, or else everybody's."""
        whose = (["member = ?"], [member]) if member else ([], [])
        rows, cursor = await database.page(paging, f"SELECT * FROM {self._invites}", *whose)
        return [replace(Invite(**row), revoked=bool(row["revoked"])) for row in rows], cursor
