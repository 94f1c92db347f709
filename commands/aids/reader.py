"""Reads threats on a thread of its own, so that no move waits for it."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from cachetools import LRUCache

from commands.live_matches import LiveMatches
from commands.store.event_store import PAGE
from domain.aids.annals import Annals
from domain.games.lines.story import Story
from domain.match.state import MAX_EVENTS, Match
from domain.record.entry import Entry
from domain.refusals import Unavailable

T = TypeVar("T")

MAX_WAITING = 32
SLICE_S = 0.05
"""Of CPU time. Then the thread turns to the next request."""
MAX_SLICES = 40
KEPT_EVENTS = 2 * MAX_EVENTS


class Reader:
    def __init__(self, live: LiveMatches) -> None:
        self._live = live
        self._thread = ThreadPoolExecutor(1, "threats")
        self._waiting = 0
        self._annals = LRUCache[tuple[str, int], Annals](KEPT_EVENTS, lambda kept: kept.through + 9)

    async def work_out(self, work: Callable[[], T]) -> T:
        with self._in_line():
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def story(self, match: Match, version: int) -> Story:
        """Only the events that nobody has asked about yet are read."""
        key = match.id, match.terms.changed_in
        annals = self._annals.get(key) or self._annals.setdefault(key, Annals(match.terms))
        entries: Sequence[Entry] = ()
        with self._in_line():
            for _ in range(MAX_SLICES):
                if annals.through >= version:
                    return annals.at(version)
                if not entries or entries[-1].version <= annals.through:
                    wanted = min(PAGE, version - annals.through)
                    entries = await self._live.get(match.id).entries(annals.through, wanted)
                loop = asyncio.get_running_loop()
                await loop.run_in_executor(self._thread, _read_a_slice, annals, entries)
                self._annals[key] = annals  # It has grown, so it is weighed again.
        raise Unavailable("still_reading", "This long game is partly read. Ask again for the rest.")

    @contextmanager
    def _in_line(self) -> Iterator[None]:
        if self._waiting >= MAX_WAITING:
            raise Unavailable("aids_busy", "Too many positions wait to be read. Ask again soon.")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1


def _read_a_slice(annals: Annals, entries: Sequence[Entry]) -> None:
    deadline = time.thread_time() + SLICE_S
    for _ in annals.read(entries):
        if time.thread_time() >= deadline:
            return
