"""All that the routes of members' company use, and the one way in which a member is listed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from commands.company.board import Board
from commands.company.messages import Messages
from commands.company.profiles import Profiles
from commands.company.sidelines import Sidelines
from commands.company.texts import Texts
from commands.mail.subscriptions import Subscriptions
from commands.players import Players
from commands.presence import Presence
from commands.store.event_store import EventStore
from commands.streams import Streams
from domain.accounts.account import ACCOUNT
from domain.profiles import PROFILE
from domain.streams import stream_name
from gateway.standings import Standings
from projections.company.board import RequestList
from projections.company.conversations import Conversations
from projections.company.directory import Directory
from schemas.presenting import player_view
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Listing:
    store: EventStore
    streams: Streams
    players: Players
    presence: Presence
    standings: Standings

    async def of(self, ids: Sequence[str], min_position: int = 0) -> list[Json]:
        """What any member may know of these, in the same order."""
        online = await self.presence.online(ids)
        headlines = await self.standings.headlines(ids, min_position)
        return await asyncio.gather(*(self._listed(id, headlines[id], id in online) for id in ids))

    async def _listed(self, id: str, headline: Json, online: bool) -> Json:
        player = await self.players.get(id)
        profile = await self.streams.load(PROFILE, id)
        joining = await self.store.read(stream_name(ACCOUNT.kind, id), limit=1)
        return player_view(player) | {
            **headline,
            "country": profile.state.country,
            "joined_at": joining[0].event["at"] if joining else None,
            "online": online,
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Company:
    listing: Listing
    texts: Texts
    profiles: Profiles
    messages: Messages
    sidelines: Sidelines
    board: Board
    subscriptions: Subscriptions
    directory: Directory
    conversations: Conversations
    requests: RequestList
