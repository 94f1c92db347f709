"""What a match cannot see for itself about who sits down: ignores, and the running limit."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from commands.kept_records import bears_a_kept_name
from commands.orders import Order
from commands.players import Players
from commands.store.event_store import EventStore
from commands.streams import Changes, Stream, Streams
from domain.accounts.account import ACCOUNT
from domain.lobby.rosters import RUNNING, Roster, RunningNoted, counted_players
from domain.match.events import MatchEnded
from domain.match.state import Match
from domain.refusals import Conflict, Forbidden, Refused
from domain.site import SETTINGS, SITE
from domain.streams import stream_name
from domain.ties import TIES


class Admission:
    """For one transaction, which may start several matches for one player."""

    def __init__(
        self, store: EventStore, streams: Streams, players: Players, changes: Changes
    ) -> None:
        self._store = store
        self.streams = streams
        """The transaction that is handed this admission reads through them too."""
        self._players = players
        self._changes = changes
        self._running: dict[str, tuple[Stream[Roster], Roster]] = {}

    async def vetted(self, order: Order) -> Order:
        """An order that seats its player, with the fact that a kept record has their name."""
        if order.by and await bears_a_kept_name(self.streams, order.by):
            return replace(order, given=order.given | {"kept_name": True})
        return order

    async def admit(self, before: Match | None, after: Match, by: str) -> None:
        """Check a command that may have seated somebody. A refusal adds no changes."""
        if before is None:
            for seat in after.seats:
                if seat.kept_for:
                    await self._check_can_be_offered(seat.kept_for, by)
        elif before.seats_of(by) or not after.seats_of(by):
            return
        elif _took_open_seat(after, by) and await self._ignored_by_any(by, everyone_in(before)):
            raise Forbidden("ignored", "That seat is not open to you.")
        elif await self._any_suspended(everyone_in(before)):
            raise Forbidden("suspended_opponent", "A player in that match has been suspended.")
        counted = counted_players(after)
        if by in counted:
            await self.check_room(by)
        if after.status == "playing":
            for other in sorted(counted - {by}):
                await self.check_room(other, own=False)
            for player in sorted(counted):
                stream, running = self._running[player]
                self._running[player] = stream, (*running, after.id)
                self._changes.add(stream, RunningNoted(matches=(*running, after.id)))

    async def check_room(self, player: str, wanted: int = 1, *, own: bool = True) -> None:
        limit = (await self.streams.recent(SITE, SETTINGS)).state.running_limit
        if player not in self._running:
            stream = await self.streams.load(RUNNING, player)
            self._running[player] = stream, stream.state
        stream, running = self._running[player]
        if len(running) + wanted > limit:
            ended = await asyncio.gather(*map(self._has_ended, running))
            running = tuple(match for match, over in zip(running, ended, strict=True) if not over)
            self._running[player] = stream, running
        if len(running) + wanted <= limit:
            return
        if not own:
            detail = f"Another player has no room under the limit of {limit} matches in play."
            raise Conflict("opponent_busy", f"{detail} Try again later.", limit=limit)
        detail = f"You have {len(running)} matches in play, and {wanted} more would pass the limit"
        raise Conflict("running_limit", f"{detail} of {limit}. Finish some first.", limit=limit)

    async def _ignored_by_any(self, player: str, others: Iterable[str]) -> bool:
        ties = await asyncio.gather(*(self.streams.load(TIES, other) for other in others))
        return any(player in stream.state.ignores for stream in ties)

    async def _any_suspended(self, players: Iterable[str]) -> bool:
        accounts = await asyncio.gather(*(self.streams.load(ACCOUNT, one) for one in players))
        return any(stream.state.suspended for stream in accounts)

    async def _has_ended(self, match: str) -> bool:
        last = await self._store.read_last(stream_name("match", match))
        return any(logged.type == MatchEnded.name for logged in last)

    async def _check_can_be_offered(self, player_id: str, host: str) -> None:
        player = await self._players.find(player_id)
        if player is None:
            raise Refused("unknown_player", f"There is no player {player_id} to offer a seat to.")
        if player.bot:
            raise Refused("player_is_bot", f'Seat that player as {{"bot": "{player.bot}"}}.')
        if await self._ignored_by_any(host, [player_id]):
            raise Forbidden("ignored", "That player takes no offers from you.")
        if await self._any_suspended([player_id]):
            raise Forbidden("suspended_opponent", "That player has been suspended.")


def everyone_in(match: Match) -> set[str]:
    return {match.terms.host, *(seat.player for seat in match.seats if seat.player)}


def _took_open_seat(match: Match, player: str) -> bool:
    return any(match.seats[seat].kind == "open" for seat in match.seats_of(player))
