"""Waiting for a condition. The limits are generous, since only a test that fails reaches them."""

import asyncio
import time
from inspect import isawaitable

PATIENCE_S = 90


def wait_until(ready, what, seconds=PATIENCE_S):
    give_up_at = time.monotonic() + seconds
    while not ready():
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.05)


async def eventually(ready, what, seconds=PATIENCE_S):
    """Ask a function, async or not, until it answers with something true, and return that."""
    give_up_at, pause_s = time.monotonic() + seconds, 0.005
    while not (found := await answer if isawaitable(answer := ready()) else answer):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        await asyncio.sleep(pause_s)
        # Asking too often would take the processor from whatever is awaited.
        pause_s = min(1.5 * pause_s, 0.1)
    return found
