"""People whom an OpenID provider vouches for. The log knows each only by a random id."""

from uuid import uuid4

from commands.accounts.tokens import hashed
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.accounts.account import ACCOUNT, CredentialAdded, add_credential
from domain.accounts.identities import IDENTITY, link_identity

TABLES = (
    """CREATE TABLE IF NOT EXISTS identities (
        subject_hash TEXT PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        address TEXT
    )""",
)


class Identities:
    def __init__(self, store: EventStore, streams: Streams) -> None:
        self._store = store
        self._streams = streams

    async def find(self, issuer: str, subject: str) -> tuple[str, str | None]:
        """An identity's id, which is new if it has none, and the player who has it, if any."""
        subject_hash = hashed(f"{issuer} {subject}")
        while True:
            (row,) = await self._store.execute(
                "INSERT INTO identities VALUES (?, ?, NULL)"
                " ON CONFLICT (subject_hash) DO UPDATE SET id = identities.id RETURNING id",
                *(subject_hash, str(uuid4())),
            )
            link = (await self._streams.load(IDENTITY, row["id"])).state
            if not link.retired:
                return row["id"], link.player
            await self.erase(row["id"])

    async def link(self, identity: str, player: str) -> None:
        async def decide(changes: Changes) -> None:
            link = await self._streams.load(IDENTITY, identity)
            if link.state.player != player:
                account = await self._streams.load(ACCOUNT, player)
                added = CredentialAdded(player=player, credential=identity, kind="openid")
                changes.add(link, link_identity(link.state, player))
                changes.add(account, *add_credential(account.state, added))

        await self._streams.commit(decide)

    async def keep_address(self, identity: str, address: str) -> None:
        """Only for somebody who was let in. Of those turned away, no address is kept."""
        update = "UPDATE identities SET address = ? WHERE id = ?"
        await self._store.execute(update, address, identity)

    async def address(self, identity: str) -> str | None:
        rows = await self._store.query("SELECT address FROM identities WHERE id = ?", identity)
        return rows[0]["address"] if rows else None

    async def erase(self, identity: str) -> None:
        await self._store.execute("DELETE FROM identities WHERE id = ?", identity)
