"""One socket's outgoing frames. Nothing that commits or publishes ever waits for a socket."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import orjson

from scoresheet.record.canonical import Json

MAX_UNREAD_FRAMES = 1024

Frame = Json | Callable[[], Awaitable[Json]]
"""A frame, or a way to make it when its turn comes."""


class Outbox:
    def __init__(
        self, send: Callable[[str], Awaitable[None]], on_overflow: Callable[[], None]
    ) -> None:
        self._send = send
        self._on_overflow = on_overflow
        self._frames = deque[Frame]()
        self._sending = False
        self._filled = asyncio.Event()
        self._emptied = asyncio.Event()

    def put(self, frame: Frame) -> None:
        # A send returns at once unless the peer has stopped reading. So a burst of frames for a
        # peer that does read may pass the limit, and only one that is stuck is cut off.
        if self._sending and len(self._frames) >= MAX_UNREAD_FRAMES:
            self._on_overflow()
        else:
            self._frames.append(frame)
            self._filled.set()

    async def flush(self) -> None:
        while self._frames:
            self._emptied.clear()
            await self._emptied.wait()

    async def run(self) -> None:
        while True:
            while self._frames:
                frame = self._frames[0]
                text = orjson.dumps(frame if isinstance(frame, dict) else await frame()).decode()
                self._sending = True
                await self._send(text)
                self._sending = False
                self._frames.popleft()
            self._emptied.set()
            self._filled.clear()
            await self._filled.wait()
