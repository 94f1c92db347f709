"""Messages and bios. They must be erasable, so events hold only the ids of these rows."""

from collections.abc import Iterable

from commands.store.event_store import EventStore
from commands.store.placeholders import marks

TABLES = ("CREATE TABLE IF NOT EXISTS texts (id TEXT PRIMARY KEY, text TEXT NOT NULL)",)


class Texts:
    def __init__(self, store: EventStore) -> None:
        self._store = store

    async def keep(self, id: str, text: str) -> None:
        """Do it before the event: a text that nothing names is never shown."""
        await self._store.execute(
            "INSERT INTO texts VALUES (?, ?) ON CONFLICT DO NOTHING", id, text
        )

    async def erase(self, id: str) -> None:
        await self._store.execute("DELETE FROM texts WHERE id = ?", id)

    async def one(self, id: str | None) -> str | None:
        return (await self.many([id])).get(id) if id else None

    async def many(self, ids: Iterable[str]) -> dict[str, str]:
        if not (wanted := list(ids)):
            return {}
        rows = await self._store.query(
            f"SELECT id, text FROM texts WHERE id IN {marks(wanted)}", *wanted
        )
        return {row["id"]: row["text"] for row in rows}
