"""All that one socket watches."""

from collections.abc import Callable, Coroutine
from contextlib import suppress

from commands.presence import ANYWHERE
from domain.refusals import NotFound, Refused
from gateway.exchange import match_id
from gateway.lrgp.inbox import read_cursor
from gateway.services import Services
from gateway.sockets.inbox import Inbox
from gateway.sockets.mine import Seatings
from gateway.sockets.outbox import Outbox
from gateway.sockets.watch import MatchWatch

MAX_WATCHES = 1000


class Subscriptions:
    def __init__(
        self,
        services: Services,
        seatings: Seatings,
        outbox: Outbox,
        player: str,
        spawn: Callable[[Coroutine[None, None, None]], None],
    ) -> None:
        self._services = services
        self._seatings = seatings
        self._outbox = outbox
        self._player = player
        self._spawn = spawn
        self._watches: dict[str, MatchWatch] = {}
        self._mine: set[str] | None = None
        """The matches that the topic `mine` has started, while it is being watched."""
        self._dropped: set[str] = set()
        """The matches dropped meanwhile, so that the topic does not send them a second time."""
        self._mine_with_view = True
        self._inbox = Inbox(services, outbox, player, spawn)
        services.presence.arrived(ANYWHERE, player)

    async def watch(self, match: str, after: int, *, view: bool) -> None:
        self.unwatch(match)
        if len(self._watches) >= MAX_WATCHES:
            for finished in [key for key, watch in self._watches.items() if watch.is_over]:
                self.unwatch(finished)
        if len(self._watches) >= MAX_WATCHES:
            detail = f"A socket watches at most {MAX_WATCHES} running matches. Open another."
            raise Refused("too_many_watches", detail)
        live = self._services.live.get(match)
        watch = MatchWatch(self._services, self._outbox, live, self._player, view=view)
        self._watches[match] = watch
        try:
            await watch.start(after)
        except Refused:
            if self._watches.get(match) is watch:
                del self._watches[match]
            raise

    def unwatch(self, match: str) -> None:
        if watch := self._watches.pop(match, None):
            watch.stop()
            if self._mine is not None:
                self._mine.discard(match)
                self._dropped.add(match)

    async def watch_topic(
        self, topic: str | None, *, view: bool, cursor: str | None = None
    ) -> None:
        if topic == "lobby":
            await self._services.lobby.topic.watch(self._outbox)
        elif topic == "lrgp":
            lrgp, after = self._services.lrgp, read_cursor(cursor)
            await lrgp.offers.note(self._player)
            await lrgp.topic.watch(self._outbox, self._player, after, self._spawn)
        else:
            await self._watch_mine(view=view)

    def unwatch_topic(self, topic: str | None) -> None:
        if topic == "lobby":
            self._services.lobby.topic.unwatch(self._outbox)
        elif topic == "lrgp":
            self._services.lrgp.topic.unwatch(self._outbox)
        else:
            self._unwatch_mine()

    async def _watch_mine(self, *, view: bool) -> None:
        self._mine_with_view = view
        if self._mine is None:
            self._mine = set()
            self._inbox.open()
            try:
                for match in await self._seatings.listen(self._player, self._on_seated):
                    await self._watch_as_mine(match)
            except Refused:
                self._unwatch_mine()
                raise
        self._outbox.put({"op": "watching", "topic": "mine"})

    def _unwatch_mine(self) -> None:
        if self._mine is not None:
            started, self._mine, self._dropped = self._mine, None, set()
            self._inbox.close()
            self._seatings.stop(self._player, self._on_seated)
            for match in started:
                self.unwatch(match)

    def close(self) -> None:
        self._services.presence.departed(ANYWHERE, self._player)
        self.unwatch_topic("lobby")
        self.unwatch_topic("lrgp")
        self._unwatch_mine()
        for match in list(self._watches):
            self.unwatch(match)

    def _on_seated(self, message: bytes) -> None:
        with suppress(NotFound, UnicodeError):  # Anyone can publish anything on NATS.
            self._spawn(self._watch_as_mine(match_id(message.decode())))

    async def _watch_as_mine(self, match: str) -> None:
        if self._mine is not None and match not in self._watches and match not in self._dropped:
            self._mine.add(match)
            with suppress(NotFound):
                await self.watch(match, 0, view=self._mine_with_view)
