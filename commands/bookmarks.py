"""How far a worker has followed the log, when what it does cannot be rebuilt from the start."""

from commands.store.event_store import EventStore

TABLES = (
    "CREATE TABLE IF NOT EXISTS bookmarks (follower TEXT PRIMARY KEY, position BIGINT NOT NULL)",
)


class Bookmark:
    """It moves after the work, so a crash repeats some, and the work must be safe to repeat."""

    def __init__(self, store: EventStore, follower: str) -> None:
        self._store = store
        self._follower = follower

    async def position(self) -> int:
        """A new follower begins at the head, since history is nobody's news."""
        select = "SELECT position FROM bookmarks WHERE follower = ?"
        while not (rows := await self._store.query(select, self._follower)):
            await self._store.execute(
                "INSERT INTO bookmarks VALUES (?, ?) ON CONFLICT DO NOTHING",
                *(self._follower, await self._store.position()),
            )
        position: int = rows[0]["position"]
        return position

    async def move_to(self, position: int) -> None:
        await self._store.execute(
            "UPDATE bookmarks SET position = ? WHERE follower = ? AND position < ?",
            *(position, self._follower, position),
        )
