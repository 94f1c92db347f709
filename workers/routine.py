"""A job that is done again and again for as long as the process lives."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog

from domain.refusals import Unavailable

log = structlog.get_logger()

RETRY_S = 1.0


async def routinely(
    name: str,
    job: Callable[[], Awaitable[object]],
    every_s: float,
    wake: asyncio.Event | None = None,
) -> None:
    """Run `job` every so often, and sooner when `wake` is set. A failure only costs one round."""
    wake = wake or asyncio.Event()
    last_failure = None
    while True:
        wake.clear()
        try:
            await job()
        except Exception as error:
            if repr(error) != last_failure:
                expected = isinstance(error, Unavailable)
                log.error("routine_failed", routine=name, cause=str(error), exc_info=not expected)
            last_failure = repr(error)
            await asyncio.sleep(min(RETRY_S, every_s))
            continue
        last_failure = None
        with suppress(TimeoutError):
            async with asyncio.timeout(every_s):
                await wake.wait()
