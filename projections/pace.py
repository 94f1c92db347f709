"""Keeps a fold from holding up the moves of the process that it shares.

A move gives the interpreter up several times, and each time must wait to win it back from a
running fold. A fold of a thousand events in one go would so delay every move for 100 ms or more.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

STINT_S = 0.001
REST_FOR_WORK = 4
"""So a fold that gives way takes a fifth of the interpreter's time."""
LONGEST_REST_S = 0.1
"""One long statement must not be paid for by a rest that every reader of the model would feel."""
_ITEMS_BETWEEN_LOOKS = 16


class _Pace(threading.local):
    others_wait: Callable[[], bool] | None = None
    stint_began = 0.0


_pace = _Pace()


@contextmanager
def giving_way(others_wait: Callable[[], bool]) -> Iterator[None]:
    """Within this, the thread rests after each stint of work, for as long as `others_wait`."""
    _pace.others_wait, _pace.stint_began = others_wait, time.thread_time()
    try:
        yield
    finally:
        _pace.others_wait = None


def give_way() -> None:
    """Every statement calls this, so only a long stretch of pure Python needs to."""
    if _pace.others_wait and (worked_s := time.thread_time() - _pace.stint_began) >= STINT_S:
        if _pace.others_wait():
            time.sleep(min(worked_s * REST_FOR_WORK, LONGEST_REST_S))
        _pace.stint_began = time.thread_time()


def paced(items: Iterable[T]) -> Iterator[T]:
    for count, item in enumerate(items):
        if not count % _ITEMS_BETWEEN_LOOKS:
            give_way()
        yield item
