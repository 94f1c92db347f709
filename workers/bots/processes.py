"""Thinking processes, as the server sees them: started when needed, and replaced when lost."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

import orjson

from commands.child_processes import environment, running
from scoresheet.record.canonical import Json
from workers.bots.thinker import Thinker, ThinkingError
from workers.bots.thinking import ONLY_WHEN_IDLE

START_S = 30.0


class BusyError(Exception):
    """No process was free and ready in time. Nothing has gone wrong with any."""


class ThinkingProcess:
    """Takes one question at a time."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._ready_for: set[Thinker] = set()
        self._preparing: asyncio.Task[None] | None = None
        self._has_stalled = False

    @property
    def pid(self) -> int | None:
        alive = self._process and self._process.returncode is None
        return self._process.pid if self._process and alive else None

    async def prepare(self, thinker: Thinker) -> None:
        """Start if need be, and load the thinker. That goes on even if the caller stops waiting."""
        while self._preparing or self.pid is None or thinker not in self._ready_for:
            preparing = self._preparing or asyncio.create_task(self._prepare(thinker))
            self._preparing = preparing
            await asyncio.wait([preparing])
            self._preparing = None
            if preparing.cancelled():
                raise ThinkingError("the thinking process was stopped as it started")
            preparing.result()

    async def ask(self, thinker: Thinker, view: Json | None, patience_s: float) -> Json | None:
        question = {"thinker": tuple(thinker), "view": view, "patience_s": patience_s}
        try:
            async with asyncio.timeout(patience_s):
                answer = await self._exchange(orjson.dumps(question))
        except BaseException as error:
            # An answer that came late would be taken for the next question's.
            await self._kill()
            if isinstance(error, TimeoutError):
                self._has_stalled = True
                raise ThinkingError(f"no answer came in {patience_s:g} s") from None
            raise
        if "error" in answer:
            raise ThinkingError(answer["error"])
        command: Json | None = answer["command"]
        return command

    async def stop(self) -> None:
        if preparing := self._preparing:
            self._preparing = None
            preparing.cancel()
            await asyncio.gather(preparing, return_exceptions=True)
        await self._kill()

    async def _prepare(self, thinker: Thinker) -> None:
        if self.pid is None:
            self._ready_for.clear()
            # One that stalled may have been starved, so the next gets a small share of a busy core.
            flags = [] if self._has_stalled else [ONLY_WHEN_IDLE]
            self._has_stalled = False
            self._process = await _start(*flags)
        await self.ask(thinker, None, START_S)
        self._ready_for.add(thinker)

    async def _exchange(self, question: bytes) -> Json:
        process = self._process
        if process and process.stdin and process.stdout and not process.stdin.is_closing():
            process.stdin.write(question + b"\n")
            if (line := await process.stdout.readline()).endswith(b"\n"):
                answer: Json = orjson.loads(line)
                return answer
        raise ThinkingError("the thinking process died")

    async def _kill(self) -> None:
        process, self._process = self._process, None
        if process and process.returncode is None:
            with suppress(ProcessLookupError):
                if sys.platform != "win32" and os.getpgid(process.pid) == process.pid:
                    os.killpg(process.pid, signal.SIGKILL)  # With any engine that it has started.
                else:
                    process.kill()
            await process.wait()


class Pool:
    """Questions are taken in the order asked. A second process starts only if the first is busy."""

    def __init__(self, size: int, patience_s: float) -> None:
        self._patience_s = patience_s
        self._processes = [ThinkingProcess() for _ in range(size)]
        self._free = list(self._processes)
        self._turnstile = asyncio.Semaphore(size)

    @property
    def pids(self) -> list[int]:
        return [process.pid for process in self._processes if process.pid]

    async def ask(self, thinker: Thinker, view: Json, wait_s: float | None = None) -> Json | None:
        """`wait_s` limits the wait for a ready process, which is no part of the thinking time."""
        try:
            async with asyncio.timeout(wait_s) as waiting, self._turnstile:
                process = self._free.pop()
                try:
                    await process.prepare(thinker)
                    waiting.reschedule(None)
                    return await process.ask(thinker, view, self._patience_s)
                finally:
                    self._free.append(process)
        except TimeoutError:
            raise BusyError from None

    async def stop(self) -> None:
        """Until the next question."""
        await asyncio.gather(*(process.stop() for process in self._processes))


async def _start(*flags: str) -> Process:
    try:
        return await asyncio.create_subprocess_exec(
            *running("workers.bots.thinking"), *flags, stdin=PIPE, stdout=PIPE, env=environment()
        )
    except OSError as error:
        raise ThinkingError(f"no thinking process could be started: {error}") from None
