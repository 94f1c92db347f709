"""Puts each member's first visit of a day in the log, without keeping any request waiting."""

import asyncio
from itertools import islice

from commands.streams import Streams
from commands.wall_clock import Now
from domain.profiles import PROFILE
from domain.time_controls import MINUTE_MS
from domain.visits import VISITS, visit

_QUARTER_HOUR_MS = 15 * MINUTE_MS
"""Every time zone's midnight falls on a quarter hour, so within one nobody's day changes."""
_AT_ONCE = 100


class Visits:
    def __init__(self, streams: Streams, now: Now) -> None:
        self._streams = streams
        self._now = now
        self._quarter = 0
        self._seen: set[str] = set()
        self._unwritten: dict[str, int] = {}
        self.wake = asyncio.Event()

    def note(self, player: str) -> None:
        now = self._now()
        if (quarter := now // _QUARTER_HOUR_MS) != self._quarter:
            self._quarter, self._seen = quarter, set()
        if player not in self._seen:
            self._seen.add(player)
            self._unwritten[player] = now
            self.wake.set()

    async def write(self) -> None:
        """A visit that could not be written stays for the next round."""
        while some := list(islice(self._unwritten.items(), _AT_ONCE)):
            await asyncio.gather(*(self._write(player, at) for player, at in some))

    async def _write(self, player: str, at: int) -> None:
        streams = self._streams
        zone = (await streams.recent(PROFILE, player)).state.time_zone
        if visit((await streams.recent(VISITS, player)).state, player, at, zone):
            await streams.amend(VISITS, player, lambda visits, _: visit(visits, player, at, zone))
        if self._unwritten.get(player) == at:
            del self._unwritten[player]
