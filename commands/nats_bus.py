"""The bus between processes, over core NATS."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.errors import Error as NatsError

from commands.bus import Bus, Listener

FIRST_CONNECT_S = 5.0
SETTLE_S = 1
MAX_UNSENT = 10_000

log = structlog.get_logger()


class NatsBus(Bus):
    """Local listeners are told directly, so they carry on while NATS is away."""

    def __init__(self) -> None:
        super().__init__()
        self._client = Client()
        self._subscriptions: dict[str, Subscription] = {}
        # The client's calls are async and ours are not, so they are queued and made in order.
        self._calls: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue()
        self._caller: asyncio.Task[None] | None = None
        self._last_error: Exception | None = None

    async def connect(self, url: str) -> None:
        """Raises `ConnectionError` if NATS is away at the start. Later, it never gives up."""
        try:
            async with asyncio.timeout(FIRST_CONNECT_S):
                await self._client.connect(
                    url.split(","),
                    name="scoresheet",
                    no_echo=True,
                    max_reconnect_attempts=-1,
                    reconnect_time_wait=1,
                    error_cb=self._on_error,
                    disconnected_cb=self._on_disconnect,
                )
        except (TimeoutError, NatsError, OSError, ValueError) as error:
            raise ConnectionError(str(self._last_error or error) or "no answer") from error
        self._caller = asyncio.create_task(self._make_calls())

    @property
    def connected(self) -> bool:
        return self._client.is_connected

    def publish(self, subject: str, message: bytes) -> None:
        super().publish(subject, message)
        if self.connected and self._calls.qsize() < MAX_UNSENT:
            self._calls.put_nowait(partial(self._client.publish, subject, message))

    def subscribe(self, subject: str, listener: Listener) -> None:
        super().subscribe(subject, listener)
        self._calls.put_nowait(partial(self._reconcile, subject))

    def unsubscribe(self, subject: str, listener: Listener) -> None:
        super().unsubscribe(subject, listener)
        self._calls.put_nowait(partial(self._reconcile, subject))

    async def settle(self) -> None:
        if not self.connected:
            return
        reached = asyncio.Event()

        async def mark() -> None:
            reached.set()

        self._calls.put_nowait(mark)
        with suppress(TimeoutError, NatsError):
            async with asyncio.timeout(SETTLE_S):
                await reached.wait()
            await self._client.flush(SETTLE_S)

    async def close(self) -> None:
        if self._caller is not None:
            await self.settle()
            self._caller.cancel()
            self._caller = None
            with suppress(NatsError, OSError, RuntimeError):
                await self._client.close()
        await super().close()

    async def _make_calls(self) -> None:
        while True:
            call = await self._calls.get()
            try:
                await call()
            except (NatsError, OSError, RuntimeError) as error:
                await self._on_error(error)

    async def _reconcile(self, subject: str) -> None:
        wanted, held = subject in self._listeners, subject in self._subscriptions
        if wanted and not held:
            self._subscriptions[subject] = await self._client.subscribe(
                subject, cb=self._on_message
            )
        elif held and not wanted:
            await self._subscriptions.pop(subject).unsubscribe()

    async def _on_message(self, message: Msg) -> None:
        self._deliver(message.subject, message.data)

    async def _on_error(self, error: Exception) -> None:
        # Each attempt to reconnect fails the same way, and once is enough to say so.
        if self._caller is not None and type(error) is not type(self._last_error):
            log.warning("nats_error", cause=str(error) or type(error).__name__)
        self._last_error = error

    async def _on_disconnect(self) -> None:
        if self._caller is not None:
            log.warning("nats_away")
