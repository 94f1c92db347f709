"""A job that is done again and again for as long as the process lives."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from time import monotonic

import structlog

from domain.refusals import Unavailable

log = structlog.get_logger()

RETRY_S = 1.0
LONGEST_ROUND_S = 60.0
"""A round that takes longer, without saying that it is `still_going`, counts as stuck."""


class _Round:
    """How one routine is doing."""

    def __init__(self) -> None:
        self.failed = False
        self.busy_since: float | None = None
        self.failing_for_s = 0.0
        """From the first to the last of the rounds that have failed in a row."""
        self._first_failed_at: float | None = None

    def end(self, *, failed: bool) -> None:
        now = monotonic()
        self._first_failed_at = (self._first_failed_at or now) if failed else None
        self.failed, self.failing_for_s = failed, now - (self._first_failed_at or now)
        self.busy_since = None

    @property
    def is_sound(self) -> bool:
        busy_s = 0 if self.busy_since is None else monotonic() - self.busy_since
        return not self.failed and busy_s < LONGEST_ROUND_S


class Pulse:
    """Whether every routine that a job has started is getting on."""

    def __init__(self) -> None:
        self.rounds: list[_Round] = []

    @property
    def is_sound(self) -> bool:
        return all(round.is_sound for round in self.rounds)

    @property
    def is_failing(self) -> bool:
        return any(round.failed for round in self.rounds)

    @property
    def failing_for_s(self) -> float:
        """It also counts rounds that get some way each time, as a rebuild does, and then fail."""
        return max((round.failing_for_s for round in self.rounds), default=0)

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Routines that start within this, in any task, count towards this pulse."""
        token = _pulse.set(self)
        try:
            yield
        finally:
            _pulse.reset(token)


_pulse = ContextVar[Pulse | None]("pulse", default=None)
_round = ContextVar[_Round | None]("round", default=None)


def still_going() -> None:
    """For a long round to call at each step, so that it is not taken for a stuck one."""
    if round := _round.get():
        round.busy_since, round.failed = monotonic(), False


async def routinely(
    name: str,
    job: Callable[[], Awaitable[object]],
    every_s: float,
    wake: asyncio.Event | None = None,
) -> None:
    """Run `job` every so often, and sooner when `wake` is set. A failure only costs one round."""
    wake = wake or asyncio.Event()
    _round.set(round := _Round())
    if pulse := _pulse.get():
        pulse.rounds.append(round)
    last_failure = None
    while True:
        wake.clear()
        round.busy_since = monotonic()
        try:
            await job()
        except Exception as error:
            if repr(error) != last_failure:
                expected = isinstance(error, Unavailable)
                log.error("routine_failed", routine=name, cause=str(error), exc_info=not expected)
            last_failure = repr(error)
            round.end(failed=True)
            await asyncio.sleep(min(RETRY_S, every_s))
            continue
        if last_failure:
            log.info("routine_recovered", routine=name)
        last_failure = None
        round.end(failed=False)
        with suppress(TimeoutError):
            async with asyncio.timeout(every_s):
                await wake.wait()
