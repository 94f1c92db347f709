"""Signing players up, and looking them up from their streams."""

from uuid import uuid4

from cachetools import LRUCache

from commands.store.event_store import EventStore, VersionTakenError, plain_event
from commands.tokens import Tokens
from commands.wall_clock import Now
from domain.match.state import Match
from domain.members import (
    BOT_PLAYERS,
    NameClaimed,
    Player,
    PlayerJoined,
    clean_name,
    name_key,
    name_taken,
)
from domain.refusals import NotFound
from domain.streams import stream_name


class Players:
    def __init__(self, store: EventStore, tokens: Tokens, now: Now) -> None:
        self._store = store
        self._tokens = tokens
        self._now = now
        self._recent = LRUCache[str, Player](50_000)

    async def sign_up(self, name: str | None, public_key: str | None) -> tuple[Player, str, int]:
        """The new player, their token, and the log position."""
        player = Player(str(uuid4()), None if name is None else clean_name(name), public_key)
        joined = PlayerJoined(player_name=player.name, public_key=public_key)
        stream, now = stream_name("player", player.id), self._now()
        events = [plain_event(stream, 1, joined, now)]
        if player.name is not None:
            claim = stream_name("name", name_key(player.name))
            events.append(plain_event(claim, 1, NameClaimed(player=player.id), now))
        # The token goes first: a token with no player opens nothing, but the reverse wastes a name.
        token = await self._tokens.issue(player.id)
        try:
            return player, token, await self._store.append(events)
        except VersionTakenError:
            # An append that had to be retried can collide with its own first attempt.
            if own := await self._store.read(stream):
                return player, token, own[0].position
            await self._tokens.revoke(token)
            raise name_taken(player.name or "") from None

    async def signed_in_by(self, token: str) -> Player | None:
        holder = await self._tokens.holder(token)
        return None if holder is None else await self.find(holder)

    async def find(self, player_id: str) -> Player | None:
        player = self._recent.get(player_id) or BOT_PLAYERS.get(player_id)
        if player is None and (events := await self._store.read(stream_name("player", player_id))):
            joined = events[0].read(PlayerJoined)
            player = Player(player_id, joined.player_name, joined.public_key)
            self._recent[player_id] = player
        return player

    async def get(self, player_id: str) -> Player:
        if player := await self.find(player_id):
            return player
        raise NotFound("unknown_player", f"There is no player {player_id}.")

    async def named_in(self, match: Match) -> dict[str, Player]:
        """Everyone who holds or is offered a seat."""
        ids = (seat.player or seat.kept_for for seat in match.seats)
        return {player_id: await self.get(player_id) for player_id in ids if player_id}
