"""Something that never changes, and takes long enough to make that no move should wait for it."""

import asyncio
import gc
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_making = threading.Lock()


class MadeOnce(Generic[T]):
    """The first to ask has it made on a thread, so it adds nothing to the time to start."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._made: T | None = None
        self._turn = asyncio.Lock()

    async def get(self) -> T:
        async with self._turn:
            if self._made is None:
                self._made = await asyncio.to_thread(_without_collections, self._make)
            return self._made


def _without_collections(make: Callable[[], T]) -> T:
    """Schemas are described by parsing source, and the event loop may be parsing some too.

    In Python 3.11.7 `ast.parse` fails if another thread parses in the middle of it, which only a
    finalizer that a collection has called gives it the chance to do.
    """
    with _making:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return make()
        finally:
            if was_collecting:
                gc.enable()
