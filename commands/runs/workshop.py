"""Processes that make puzzles, so that no generator competes with moves for the interpreter."""

import asyncio
import atexit
import os
import pickle
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import LifoQueue
from subprocess import PIPE, Popen
from threading import BoundedSemaphore, Lock
from typing import TypeVar, cast

import structlog

from commands.child_processes import environment, running
from commands.runs.maker import Answer, receive, send
from domain.refusals import Unavailable

log = structlog.get_logger()

T = TypeVar("T")

# At least two, so that a word need not wait behind one large grid.
MAKERS = min(max(2, (os.cpu_count() or 1) // 2), 4)
MAX_JOBS = 256
PATIENCE_S = 60.0
"""Generators stop on steps, long before this. One that reaches it has a fault."""


class MakingError(Exception):
    """A generator raised an error. The text is its traceback."""


class Maker:
    """One process, started by its first job. Only one thread uses it at a time."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process and process.poll() is None else None

    def ask(self, job: bytes, patience_s: float) -> Answer:
        try:
            if self.pid is None:
                self.stop()
                self._process = _start(patience_s)
            process = self._process
            assert process is not None
            assert process.stdin is not None
            assert process.stdout is not None
            send(process.stdin, job)
            answer: Answer = pickle.loads(receive(process.stdout))
        except (OSError, EOFError) as error:
            self.stop()
            log.warning("puzzle_maker_lost", cause=repr(error))
            detail = "The puzzle could not be made just now. Ask again."
            raise Unavailable("puzzle_not_made", detail) from None
        return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


class Workshop:
    """Jobs are taken in the order given. A second process starts only if the first is busy.

    A thread waits on each process, so one workshop serves every event loop of a program.
    """

    def __init__(
        self, makers: int = MAKERS, max_jobs: int = MAX_JOBS, patience_s: float = PATIENCE_S
    ) -> None:
        self._makers = [Maker() for _ in range(makers)]
        self._free = LifoQueue[Maker]()
        for maker in self._makers:
            self._free.put(maker)
        self._threads = ThreadPoolExecutor(makers, "workshop")
        self._room = BoundedSemaphore(max_jobs)
        self._patience_s = patience_s
        self._opening: Future[bool] | None = None
        self._standing_in = Lock()
        atexit.register(self.stop)

    @property
    def pids(self) -> list[int]:
        return [pid for maker in self._makers if (pid := maker.pid)]

    async def make(self, job: Callable[[], T]) -> T:
        """What a pure function returns, or its refusal."""
        return await asyncio.wrap_future(self.begin(job))

    def begin(self, job: Callable[[], T]) -> Future[T]:
        """The same, for a result that several will wait for."""
        if not self._room.acquire(blocking=False):
            detail = "Too many puzzles are being made just now. Ask again in a moment."
            raise Unavailable("too_many_puzzles", detail)
        begun = self._threads.submit(self._make, job)
        begun.add_done_callback(lambda _: self._room.release())
        return begun

    def begin_at_once(self, job: Callable[[], T]) -> Future[T]:
        """The same, but while the first process is starting, one job at a time runs on a thread.

        Starting takes longer than most puzzles do, and to start sooner would tax every server.
        """
        # Merely to unpack the job imports all that it needs.
        self._opening = self._opening or self.begin(partial(bool, job))
        if self._opening.done() or not self._standing_in.acquire(blocking=False):
            return self.begin(job)
        begun = self._threads.submit(job)
        begun.add_done_callback(lambda _: self._standing_in.release())
        return begun

    def stop(self) -> None:
        """Until the next job."""
        for maker in self._makers:
            maker.stop()

    def _make(self, job: Callable[[], T]) -> T:
        # A puzzle that a program defines in a function, or in its main script, is known only here.
        try:
            packed = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError):
            return job()
        maker = self._free.get()
        try:
            answer = maker.ask(packed, self._patience_s)
        finally:
            self._free.put(maker)
        match answer:
            case ("made", made):
                return cast(T, made)
            case ("refused", (refusal, code, detail, facts)):
                raise refusal(code, detail, **facts)
            case ("unknown", _):
                return job()
        raise MakingError(answer[1])


def _start(patience_s: float) -> Popen[bytes]:
    program = [*running("commands.runs.maker"), str(patience_s)]
    return Popen(program, stdin=PIPE, stdout=PIPE, env=environment())
