"""Where `limits` keeps its counts: in this gateway's memory, or in a table that all share.

The library's own memory storage reads the system's clock, and starts a thread every 10 ms that
walks every key. Its shared ones would each need another server.
"""

from abc import abstractmethod

from limits.aio.storage import Storage

from commands.accounts.tokens import hashed
from commands.store.event_store import EventStore
from commands.wall_clock import Now

TABLES = (
    """CREATE TABLE IF NOT EXISTS rate_windows (
        hash TEXT PRIMARY KEY,
        count INTEGER NOT NULL,
        ends_at BIGINT NOT NULL
    )""",
)


class Counters(Storage):
    """A window opens with its first request."""

    STORAGE_SCHEME = None

    def __init__(self, now: Now) -> None:
        super().__init__()
        self._now = now

    @property
    def base_exceptions(self) -> tuple[type[Exception], ...]:
        return ()

    async def get(self, key: str) -> int:
        count, ends_at = await self._window(key)
        return count if ends_at > self._now() else 0

    async def get_expiry(self, key: str) -> float:
        return max((await self._window(key))[1], self._now()) / 1000

    async def check(self) -> bool:
        return True

    @abstractmethod
    async def forget_closed(self) -> None: ...

    @abstractmethod
    async def _window(self, key: str) -> tuple[int, int]:
        """Its count, and when it ends."""


class OwnCounters(Counters):
    def __init__(self, now: Now) -> None:
        super().__init__(now)
        self._windows: dict[str, tuple[int, int]] = {}

    async def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = self._now()
        count, ends_at = self._windows.get(key, (0, 0))
        if ends_at <= now:
            count, ends_at = 0, now + expiry * 1000
        self._windows[key] = (count + amount, ends_at)
        return count + amount

    async def clear(self, key: str) -> None:
        self._windows.pop(key, None)

    async def reset(self) -> None:
        self._windows.clear()

    async def forget_closed(self) -> None:
        now = self._now()
        self._windows = {key: window for key, window in self._windows.items() if window[1] > now}

    async def _window(self, key: str) -> tuple[int, int]:
        return self._windows.get(key, (0, 0))


class SharedCounters(Counters):
    def __init__(self, store: EventStore, now: Now) -> None:
        super().__init__(now)
        self._store = store

    async def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now, old = self._now(), "rate_windows"
        (row,) = await self._store.execute(
            "INSERT INTO rate_windows VALUES (?, ?, ?) ON CONFLICT (hash) DO UPDATE SET"
            f" count = excluded.count + CASE WHEN {old}.ends_at > ? THEN {old}.count ELSE 0 END,"
            f" ends_at = CASE WHEN {old}.ends_at > ? THEN {old}.ends_at ELSE excluded.ends_at END"
            " RETURNING count",
            *(hashed(key), amount, now + expiry * 1000, now, now),
        )
        return int(row["count"])

    async def clear(self, key: str) -> None:
        await self._store.execute("DELETE FROM rate_windows WHERE hash = ?", hashed(key))

    async def reset(self) -> None:
        await self._store.execute("DELETE FROM rate_windows")

    async def forget_closed(self) -> None:
        await self._store.execute("DELETE FROM rate_windows WHERE ends_at <= ?", self._now())

    async def _window(self, key: str) -> tuple[int, int]:
        select = "SELECT count, ends_at FROM rate_windows WHERE hash = ?"
        rows = await self._store.query(select, hashed(key))
        return (rows[0]["count"], rows[0]["ends_at"]) if rows else (0, 0)
