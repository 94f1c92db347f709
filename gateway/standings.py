"""The read models of results, as the gateway uses them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from domain.match.state import Match
from domain.refusals import Unavailable
from projections.careers import CareerQueries
from projections.ip_boards.queries import IpQueries
from projections.ladders.queries import LadderQueries
from projections.xp.queries import XpQueries
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Standings:
    ladders: LadderQueries
    ip: IpQueries
    careers: CareerQueries
    xp: XpQueries

    async def wait_for(self, position: int) -> None:
        await asyncio.gather(self.ladders.wait_for(position), self.ip.wait_for(position))

    async def levels(self, players: Sequence[str], min_position: int = 0) -> dict[str, Json]:
        """Each player's `xp` and `level`. They are null while XP is behind, and fail no table."""
        with suppress(Unavailable):
            return await self.xp.headlines(players, min_position)
        return {player: {"xp": None, "level": None} for player in players}

    async def headlines(self, players: Sequence[str], min_position: int = 0) -> dict[str, Json]:
        """What a list of members shows of each: their one `rating`, and then their XP."""

        async def ratings() -> dict[str, Json]:
            with suppress(Unavailable):
                await self.ladders.wait_for(min_position)
                return await self.ladders.headlines(players)
            return {}

        rated, levels = await asyncio.gather(ratings(), self.levels(players, min_position))
        return {player: {"rating": rated.get(player), **levels[player]} for player in players}

    async def earned_in(self, match: Match) -> Json:
        """The `ratings` and `ip` of a finished match, each once it has been projected."""
        earned: Json = {}
        if match.status == "finished":
            # A match can always be read, whatever has become of the read models.
            with suppress(Unavailable):
                earned["ratings"] = await self.ladders.of_match(match.id)
                earned["ip"] = await self.ip.of_match(match.id)
        return {name: figures for name, figures in earned.items() if figures}
