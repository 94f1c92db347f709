"""Where the time comes from. Everything that needs it takes a `Now`, so tests can supply one."""

import time
from collections.abc import Callable

Now = Callable[[], int]


def wall_clock() -> int:
    """Milliseconds since the epoch."""
    return time.time_ns() // 1_000_000
