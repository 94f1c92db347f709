"""The topic `lobby`: the list of seeks, sent whole to each watcher whenever it changes."""

import asyncio

import orjson

from commands.bus import LOBBY_SUBJECT, Bus
from commands.store.event_store import EventStore
from gateway.sockets.outbox import Outbox
from projections.game_list.seeks import SeekQueries
from schemas.lobby import SeekQuery

MAX_SENT = 200
GATHER_S = 0.1
"""A pause after each change, so that a busy lobby sends a few lists a second at most."""


class LobbyTopic:
    """One query and one encoding serve all of a gateway's watchers."""

    def __init__(self, store: EventStore, bus: Bus, seeks: SeekQueries) -> None:
        self._store = store
        self._seeks = seeks
        self._sent: dict[Outbox, bytes | None] = {}
        self._looking = asyncio.Lock()
        self.wake = asyncio.Event()
        """Set when there may be something for `refresh` to do."""
        bus.subscribe(LOBBY_SUBJECT, lambda _: self.wake.set())

    async def watch(self, outbox: Outbox) -> None:
        self._sent[outbox] = None
        try:
            await self._send_changes()
        except BaseException:
            self.unwatch(outbox)
            raise

    def unwatch(self, outbox: Outbox) -> None:
        self._sent.pop(outbox, None)

    async def refresh(self) -> None:
        if self._sent:
            await self._send_changes()
            await asyncio.sleep(GATHER_S)

    async def _send_changes(self) -> None:
        async with self._looking:  # So that an older list never follows a newer.
            query = SeekQuery(limit=MAX_SENT, min_position=await self._store.position())
            seeks = orjson.dumps((await self._seeks.page(query))["items"])
            for outbox, sent in tuple(self._sent.items()):
                if sent != seeks:
                    self._sent[outbox] = seeks
                    outbox.put({"op": "lobby", "seeks": orjson.Fragment(seeks)})
