"""One socket's outgoing frames. Nothing that commits or publishes ever waits for a socket."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

import orjson

from gateway.sockets.bursts import SendBurst, one_by_one
from scoresheet.record.canonical import Json

MAX_UNREAD_FRAMES = 1024
BURST_BYTES = 64 * 1024

Frame = Json | Callable[[], Awaitable[Json]]
"""A frame, or a way to make it when its turn comes."""


class Outbox:
    def __init__(
        self,
        send: Callable[[str], Awaitable[None]],
        on_overflow: Callable[[], None],
        send_burst: SendBurst | None = None,
    ) -> None:
        """`send` is plain ASGI, for any server but our own, which has the quicker `send_burst`."""
        self._send = send_burst or partial(one_by_one, send)
        self._on_overflow = on_overflow
        self._frames = deque[Frame]()
        self._sending = False
        self._idle: asyncio.Future[None] | None = None
        """What `run` waits on while all has been sent. An `Event` would weigh 1 KiB a socket."""
        self._flushes: list[asyncio.Future[None]] = []

    def put(self, frame: Frame) -> None:
        # A send returns at once unless the peer has stopped reading. So a burst of frames for a
        # peer that does read may pass the limit, and only one that is stuck is cut off.
        if self._sending and len(self._frames) >= MAX_UNREAD_FRAMES:
            self._on_overflow()
        else:
            self._frames.append(frame)
            if self._idle is not None:
                _wake(self._idle)
                self._idle = None

    async def flush(self) -> None:
        while self._idle is None:
            self._flushes.append(asyncio.Future())
            await self._flushes[-1]

    async def run(self) -> None:
        while True:
            while self._frames:
                texts, size = [], 0
                while self._frames and size < BURST_BYTES:
                    frame = self._frames.popleft()
                    texts.append(orjson.dumps(frame if isinstance(frame, dict) else await frame()))
                    size += len(texts[-1])
                self._sending = True
                await self._send(texts)
                self._sending = False
            while self._flushes:
                _wake(self._flushes.pop())
            self._idle = asyncio.get_running_loop().create_future()
            await self._idle


def _wake(waiter: asyncio.Future[None]) -> None:
    if not waiter.cancelled():
        waiter.set_result(None)
