"""A bot greets as a match starts, and gives thanks when it is finished.

The agenda forgets a match as it ends, so this follows the log instead.
"""

import asyncio
from collections.abc import Mapping

from commands.bookmarks import Bookmark
from commands.company.sidelines import Sidelines
from commands.once import Once
from commands.store.event_store import EventStore
from domain.match.events import MatchEnded, MatchStarted
from domain.reactions import PhraseName, Reaction
from domain.refusals import Refused, Unavailable
from domain.streams import Logged
from workers.lineups import Lineups
from workers.routine import routinely

POLL_S = 0.5

_PHRASES: Mapping[str, PhraseName] = {MatchStarted.name: "greeting", MatchEnded.name: "thanks"}


class Manners:
    def __init__(self, store: EventStore, sidelines: Sidelines) -> None:
        self._store = store
        self._sidelines = sidelines
        self._lineups = Lineups(store)
        self._bookmark = Bookmark(store, "manners")

    async def run(self) -> None:
        await routinely("manners", self.catch_up, POLL_S)

    async def catch_up(self) -> None:
        after = await self._bookmark.position()
        async for batch in self._store.batches(after, tuple(_PHRASES)):
            lineups = await asyncio.gather(*(self._lineups.of(e.stream) for e in batch.events))
            for logged, lineup in zip(batch.events, lineups, strict=True):
                # One bot may fill seven seats of a table, and speaks once for them all.
                for bot, seat in {one.player: one.seat for one in lineup if one.bot}.items():
                    await self._say(logged, bot, seat)
            if batch.through > after:
                await self._bookmark.move_to(batch.through)

    async def _say(self, logged: Logged, bot: str, seat: int) -> None:
        phrase = Reaction(phrase=_PHRASES[logged.type], seat=seat)
        try:
            await self._sidelines.react(logged.key, bot, phrase, Once(bot, None, None))
        except Unavailable:
            raise
        except Refused:
            return  # It has been said already, or the moment for it has passed.
