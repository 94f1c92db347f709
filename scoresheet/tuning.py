"""Sets the interpreter and the process up for many sockets and short waits."""

import asyncio
import gc
import sys
from contextlib import suppress

SWITCH_EVERY_S = 0.001
MOST_OPEN_FILES = 1 << 20
SWEEP_EVERY_S = 300.0
_WORTH_A_SWEEP = 2
"""Collections of the middle generation, which come to some 100,000 new objects."""


def tune_for_starting() -> None:
    """Imports make next to no garbage, and looking for it is a tenth of the time to start."""
    gc.disable()


def tune_for_serving() -> None:
    # All that exists by now lives as long as the process, so the collector need not walk it again.
    gc.freeze()
    # Every move waits for a collection. The first threshold is above what the moves in flight hold,
    # so they alone set none off. The second keeps each collection small, and the third has the
    # old objects, among them every open socket, walked only once in many millions of new ones.
    gc.set_threshold(20_000, 1, 500)
    gc.enable()
    # A move gives the interpreter up several times, and must win it back from any running fold.
    sys.setswitchinterval(SWITCH_EVERY_S)
    # The usual soft limit of 1,024 open files would be the most sockets that a gateway could hold.
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


async def sweep_the_old() -> None:
    """A closed socket is 20 KiB in a cycle, and the thresholds alone would let gigabytes gather."""
    while True:
        await asyncio.sleep(SWEEP_EVERY_S)
        if gc.get_count()[2] >= _WORTH_A_SWEEP:
            gc.collect()
