"""The topic `lrgp`: a player's inbox from a cursor on, and then each new item."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field

from commands.bus import Bus
from gateway.lrgp.inbox import Inbox
from gateway.lrgp.inbox_index import INBOX_SUBJECT
from gateway.sockets.outbox import Outbox

_PAGE = 200


@dataclass(slots=True)
class _Watch:
    player: str
    after: int
    news: asyncio.Event = field(default_factory=asyncio.Event)


class InboxTopic:
    """One query finds which of a gateway's watchers have news. Each then reads at its own pace."""

    def __init__(self, bus: Bus, inbox: Inbox) -> None:
        self._inbox = inbox
        self._watches: dict[Outbox, _Watch] = {}
        self._swept_to: int | None = None
        self.wake = asyncio.Event()
        """Set when there may be something for `refresh` to do."""
        bus.subscribe(INBOX_SUBJECT, self._on_hint)

    async def watch(
        self,
        outbox: Outbox,
        player: str,
        after: int,
        spawn: Callable[[Coroutine[None, None, None]], None],
    ) -> None:
        self.unwatch(outbox)
        watch = self._watches[outbox] = _Watch(player, after)
        try:
            await self._inbox.try_to_level()
            position = await self._inbox.position()
            if self._swept_to is None:
                self._swept_to = position
            await self._send_news(outbox, watch)
        except BaseException:
            self.unwatch(outbox)
            raise
        outbox.put({"op": "watching", "topic": "lrgp"})
        spawn(self._follow(outbox, watch))

    def unwatch(self, outbox: Outbox) -> None:
        if watch := self._watches.pop(outbox, None):
            watch.news.set()

    async def refresh(self) -> None:
        if not self._watches:
            self._swept_to = None
        if self._swept_to is None:
            return
        position = await self._inbox.position()
        owners = await self._inbox.owners_with_news(self._swept_to)
        self._swept_to = position
        for watch in self._watches.values():
            if watch.player in owners:
                watch.news.set()

    def _on_hint(self, _: bytes) -> None:
        if self._watches:
            self.wake.set()

    async def _follow(self, outbox: Outbox, watch: _Watch) -> None:
        while self._watches.get(outbox) is watch:
            await watch.news.wait()
            watch.news.clear()
            await self._send_news(outbox, watch)

    async def _send_news(self, outbox: Outbox, watch: _Watch) -> None:
        while True:
            items, watch.after = await self._inbox.page(watch.player, watch.after, _PAGE)
            if not items or self._watches.get(outbox) is not watch:
                return
            for item in items:
                outbox.put({"op": "lrgp", **item})
            await outbox.flush()
