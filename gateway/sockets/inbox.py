"""Tells a socket that watches `mine` of its player's direct messages."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from uuid import UUID

from commands.company.messages import inbox_subject
from gateway.services import Services
from gateway.sockets.outbox import Outbox


class Inbox:
    def __init__(
        self,
        services: Services,
        outbox: Outbox,
        player: str,
        spawn: Callable[[Coroutine[None, None, None]], None],
    ) -> None:
        self._services = services
        self._outbox = outbox
        self._player = player
        self._spawn = spawn
        self._in_order = asyncio.Lock()

    def open(self) -> None:
        self._services.bus.subscribe(inbox_subject(self._player), self._on_hint)

    def close(self) -> None:
        self._services.bus.unsubscribe(inbox_subject(self._player), self._on_hint)

    def _on_hint(self, hint: bytes) -> None:
        with suppress(ValueError):  # Anyone can publish anything on NATS.
            self._spawn(self._tell(str(UUID(hint.decode()))))

    async def _tell(self, id: str) -> None:
        async with self._in_order:
            if message := await self._services.company.messages.shown_to(self._player, id):
                self._outbox.put({"op": "message", "message": message})
