"""Ends what has run out of time.

It keeps no timers. Deadlines are in the events, so a restart forgets none, and since a timeout
names the version that it is meant for, sending one twice or too late does no harm.
"""

import asyncio
from contextlib import suppress

from commands.lobby.tethers import Tethers
from commands.matches import Matches
from commands.presence import Presence
from commands.uptime import Uptime
from commands.wall_clock import Now
from domain.refusals import Stale, Unavailable
from projections.agenda import Agenda
from projections.database import ReadDatabase
from workers.routine import routinely

CLOCKS_EVERY_S = 0.1
ABSENCES_EVERY_S = 0.5
TIDY_EVERY_S = 3600.0
AT_ONCE = 500
REGROUP_MS = 3000


class Timekeeper:
    def __init__(
        self,
        matches: Matches,
        presence: Presence,
        tethers: Tethers,
        uptime: Uptime,
        database: ReadDatabase,
        agenda: Agenda,
        now: Now,
    ) -> None:
        self._matches = matches
        self._presence = presence
        self._tethers = tethers
        self._uptime = uptime
        self._database = database
        self._agenda = agenda
        self._now = now

    async def run(self) -> None:
        async with asyncio.TaskGroup() as jobs:
            jobs.create_task(routinely("timeouts", self.send_timeouts, CLOCKS_EVERY_S))
            jobs.create_task(routinely("absences", self.mark_the_absent, ABSENCES_EVERY_S))
            jobs.create_task(routinely("tidying", self.tidy, TIDY_EVERY_S))

    async def send_timeouts(self) -> None:
        if not await self._agenda.due(self._database, self._now(), 1):
            return
        # A deadline counts only once a gateway is known to have been there to take the move.
        await self._uptime.beat()
        due = await self._agenda.due(self._database, await self._uptime.served_until(), AT_ONCE)
        await asyncio.gather(*(self._time_out(row["id"], row["version"]) for row in due))

    async def mark_the_absent(self) -> None:
        served_until = await self._uptime.served_until()
        # After an outage one gateway is the first to beat, and the others' players are not gone.
        if not await self._uptime.outages_since(served_until - REGROUP_MS):
            await self._presence.mark_the_absent(served_until)
        await self._tethers.withdraw_the_deserted()

    async def tidy(self) -> None:
        await self._presence.forget_old_processes()
        await self._tethers.forget_the_taken()

    async def _time_out(self, match: str, version: int) -> None:
        with suppress(Stale, Unavailable):  # Somebody moved in time, or the next round tries again.
            await self._matches.send_as_server(match, {"type": "timeout", "expect": version})
