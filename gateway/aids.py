"""What the routes of the aids are handed."""

from dataclasses import dataclass

from commands.aids.analyses import Analyses
from commands.aids.hints import Hints
from commands.aids.reader import Reader
from commands.live_matches import LiveMatches
from commands.store.event_store import EventStore
from commands.streams import Streams
from domain.aids.access import check_aid
from domain.match.state import Match
from domain.rules import Aid


@dataclass(frozen=True, slots=True)
class Aids:
    live: LiveMatches
    reader: Reader
    hints: Hints
    analyses: Analyses

    @classmethod
    def over(cls, store: EventStore, streams: Streams, live: LiveMatches) -> "Aids":
        reader = Reader(live)
        return cls(live, reader, Hints(streams, live, reader), Analyses(store, streams))

    async def match_for(self, match_id: str, aid: Aid) -> Match:
        """The match, if this aid may be had in it now."""
        match = await self.live.match(match_id)
        check_aid(match, aid)
        return match
