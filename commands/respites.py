"""Looks up the outages and the time off that bear on a match's clocks."""

from commands.streams import Streams
from commands.uptime import Uptime
from domain.match.lapses import minds_outages
from domain.match.respite import Respite, minds_time_off
from domain.match.state import Match
from domain.profiles import PROFILE


class Respites:
    def __init__(self, streams: Streams, uptime: Uptime) -> None:
        self._streams = streams
        self._uptime = uptime

    async def of(self, match: Match, *, sure: bool = False) -> Respite | None:
        """From memory, unless it has to be `sure` of time off booked in the last second."""
        outages = await self._uptime.outages_since(match.at) if minds_outages(match) else []
        time_off = {}
        if minds_time_off(match):
            read = self._streams.load if sure else self._streams.recent
            for number, seat in enumerate(match.seats):
                if seat.player and (off := (await read(PROFILE, seat.player)).state.time_off):
                    time_off[number] = off
        return Respite(outages, time_off) if outages or time_off else None
