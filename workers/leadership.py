"""One leader per job, by a lock that goes when its holder dies or, on PostgreSQL, freezes.

The lock only saves duplicate work. Two leaders at once would do no harm, because checkpoints and
stream versions refuse whatever the second tries to repeat.
"""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import LiteralString, Protocol

import psycopg
import structlog
from filelock import FileLock, Timeout

CHECK_EVERY_S = 1.0
SILENCE_S = 5
"""PostgreSQL ends a session that has said nothing for this long, and its locks go with it."""

# Before PostgreSQL 14 there is no such setting, and only death frees a lock.
_END_ME_IF_SILENT = (
    "SELECT set_config(name, %s, false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)

log = structlog.get_logger()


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


class Leases(Protocol):
    def on(self, job: str) -> Lease: ...

    async def close(self) -> None: ...


class FileLeases:
    def __init__(self, beside: Path) -> None:
        self._beside = beside

    def on(self, job: str) -> Lease:
        return FileLease(Path(f"{self._beside}.{job}.lock"))

    async def close(self) -> None:
        """Each lock is a file of its own, which its lease has closed."""


class AdvisoryLeases:
    """PostgreSQL advisory locks. A process's all share one connection, and end with it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._connection: psycopg.AsyncConnection | None = None
        # A session may take a lock that it already has, so holders within it are told apart here.
        self._holders: dict[str, Lease] = {}
        self._turn = asyncio.Lock()
        self._speaking: asyncio.Task[None] | None = None

    def on(self, job: str) -> Lease:
        return _AdvisoryLease(self, f"scoresheet/{job}")

    async def close(self) -> None:
        if speaking := self._speaking:
            self._speaking = None
            speaking.cancel()
            await asyncio.wait([speaking])
        await self._hang_up()

    async def hold(self, name: str, lease: Lease) -> bool:
        async with self._turn:
            if name in self._holders:
                return self._holders[name] is lease
            if taken := await self._ask("SELECT pg_try_advisory_lock(hashtext(%s))", name):
                self._holders[name] = lease
                self._speaking = self._speaking or asyncio.create_task(self._keep_speaking())
            return taken

    async def release(self, name: str, lease: Lease) -> None:
        async with self._turn:
            if self._holders.get(name) is lease:
                del self._holders[name]
                await self._ask("SELECT pg_advisory_unlock(hashtext(%s))", name)

    async def _keep_speaking(self) -> None:
        """This is also how a process that was frozen finds out that its locks have gone."""
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            async with self._turn:
                if self._holders:
                    await self._ask("SELECT true")

    async def _hang_up(self) -> None:
        connection, self._connection = self._connection, None
        self._holders.clear()
        if connection:
            await connection.close()

    async def _ask(self, sql: LiteralString, *values: str) -> bool:
        try:
            if self._connection is None:
                self._connection = await psycopg.AsyncConnection.connect(
                    self._url, autocommit=True, connect_timeout=3
                )
                await self._connection.execute(_END_ME_IF_SILENT, [f"{SILENCE_S * 1000:.0f}"])
            return await (await self._connection.execute(sql, values)).fetchone() == (True,)
        except BaseException as error:
            if self._holders and isinstance(error, psycopg.Error):
                log.warning("leadership_lost", jobs=len(self._holders), cause=str(error))
            # Whether the lock was taken is now unknown, and only closing the session settles it.
            await self._hang_up()
            if not isinstance(error, psycopg.Error):
                raise
            return False


class _AdvisoryLease:
    def __init__(self, leases: AdvisoryLeases, name: str) -> None:
        self._leases = leases
        self._name = name

    async def hold(self) -> bool:
        return await self._leases.hold(self._name, self)

    async def release(self) -> None:
        await self._leases.release(self._name, self)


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
                    # The job has given up. Whoever stands by looks twice before this process does.
                    await lease.release()
                    await asyncio.sleep(CHECK_EVERY_S)
            await asyncio.sleep(CHECK_EVERY_S)
    finally:
        await lease.release()
