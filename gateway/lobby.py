"""The ways to find a game, as the gateway uses them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from commands.lobby.guests import Guests
from commands.lobby.posted import PostedGames
from commands.lobby.seeks import Seeks
from commands.lobby.sequels import Sequels
from commands.lobby.series import Series
from commands.lobby.tethers import Tethers
from commands.store.event_store import EventStore
from domain.match.state import Match
from domain.refusals import Unavailable
from gateway.sockets.lobby import LobbyTopic
from projections.game_list.queue import Queue
from projections.game_list.seeks import SeekQueries

LEADS_WITHIN_S = 0.5


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby:
    store: EventStore
    seeks: Seeks
    tethers: Tethers
    guests: Guests
    sequels: Sequels
    series: Series
    posted: PostedGames
    seek_list: SeekQueries
    queue: Queue
    topic: LobbyTopic

    async def leads(self, wanted: Match) -> Sequence[str]:
        """Open seats that no book lists: matches created outright, or whose terms have changed."""
        # Seeks pair with each other whatever has become of the read models.
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(LEADS_WITHIN_S):
                return await self.seek_list.like(wanted, await self.store.position())
        return ()
