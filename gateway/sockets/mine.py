"""Tells a player's sockets of each match in which they take or are offered a seat."""

from commands.bus import Bus, Listener, player_subject
from commands.store.event_store import EventStore
from projections.game_list.queries import GameListQueries


class Seatings:
    """A listener gets the id of a match, perhaps more than once."""

    def __init__(self, store: EventStore, bus: Bus, game_list: GameListQueries) -> None:
        self._store = store
        self._bus = bus
        self._game_list = game_list
        self._listeners: dict[str, list[Listener]] = {}
        self._swept_to: int | None = None

    async def listen(self, player: str, listener: Listener) -> list[str]:
        """Start listening, and return the player's matches so far that are not over."""
        self._listeners.setdefault(player, []).append(listener)
        self._bus.subscribe(player_subject(player), listener)
        await self._bus.settle()
        position = await self._store.position()
        if self._swept_to is None:
            self._swept_to = position
        await self._game_list.wait_for(position)
        return await self._game_list.unfinished(player)

    def stop(self, player: str, listener: Listener) -> None:
        self._bus.unsubscribe(player_subject(player), listener)
        self._listeners[player].remove(listener)
        if not self._listeners[player]:
            del self._listeners[player]

    async def sweep(self) -> None:
        """Find the seats that the bus failed to mention."""
        if not self._listeners:
            self._swept_to = None
        if self._swept_to is None:
            return
        for seat in await self._game_list.seated_since(self._swept_to):
            self._swept_to = max(self._swept_to, seat["position"])
            for listener in tuple(self._listeners.get(seat["player"], ())):
                listener(seat["match_id"].encode())
