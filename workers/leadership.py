"""One leader per job, by a lock that goes when its holder does.

The lock only saves duplicate work. Two leaders at once would do no harm, because checkpoints and
stream versions refuse whatever the second tries to repeat.
"""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Protocol

import psycopg
from filelock import FileLock, Timeout

CHECK_EVERY_S = 1.0


class Lease(Protocol):
    async def hold(self) -> bool:
        """Take the lock if it is free, and say whether this process has it."""

    async def release(self) -> None: ...


class FileLease:
    def __init__(self, path: Path) -> None:
        self._lock = FileLock(path, blocking=False)

    async def hold(self) -> bool:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            return False
        return True

    async def release(self) -> None:
        self._lock.release()


class AdvisoryLease:
    """A PostgreSQL advisory lock, which lasts as long as its own connection."""

    def __init__(self, url: str, job: str) -> None:
        self._url = url
        self._name = f"scoresheet/{job}"
        self._connection: psycopg.AsyncConnection | None = None

    async def hold(self) -> bool:
        try:
            if self._connection is None:
                self._connection = await psycopg.AsyncConnection.connect(
                    self._url, autocommit=True, connect_timeout=3
                )
            # A session may take its own lock again, so this also checks that it is still alive.
            take = "SELECT pg_try_advisory_lock(hashtext(%s))"
            return await (await self._connection.execute(take, [self._name])).fetchone() == (True,)
        except psycopg.Error:
            await self.release()
            return False

    async def release(self) -> None:
        if connection := self._connection:
            self._connection = None
            await connection.close()


async def while_leading(lease: Lease, job: Callable[[], Coroutine[None, None, None]]) -> None:
    """Run `job` whenever this process holds the lease, and stand by whenever another does."""
    try:
        while True:
            if await lease.hold():
                running = asyncio.create_task(job())
                try:
                    while not running.done() and await lease.hold():
                        await asyncio.wait([running], timeout=CHECK_EVERY_S)
                finally:
                    running.cancel()
                    await asyncio.wait([running])
                if not running.cancelled():
                    running.result()
            await asyncio.sleep(CHECK_EVERY_S)
    finally:
        await lease.release()
