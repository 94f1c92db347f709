"""Who sat down to a match, for a follower of the log that need not replay it to find out."""

from cachetools import LRUCache

from commands.store.event_store import EventStore
from domain.match.events import MatchStarted, SeatTaken

_PAGE = 8


class Lineups:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._known = LRUCache[str, list[SeatTaken]](10_000)

    async def of(self, stream: str) -> list[SeatTaken]:
        """The seats as play began. Empty for a match that has not started."""
        if known := self._known.get(stream):
            return known
        seats: dict[int, SeatTaken] = {}
        after = 0
        while page := await self._store.read(stream, after, _PAGE):
            for logged in page:
                if logged.type == SeatTaken.name:
                    taken = logged.read(SeatTaken)
                    seats[taken.seat] = taken
                elif logged.type == MatchStarted.name:
                    lineup = self._known[stream] = list(seats.values())
                    return lineup
            after = page[-1].version
        return []
