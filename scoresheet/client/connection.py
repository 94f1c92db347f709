"""One WebSocket that comes back by itself, and says again whatever went unanswered."""

import asyncio
import json
import logging
import random
from collections.abc import Callable, Iterable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from scoresheet.client.errors import RefusedError
from scoresheet.record.canonical import Json

FIRST_RETRY_S = 0.1
LONGEST_RETRY_S = 3.0
MAX_FRAME_BYTES = 16 * 1024 * 1024

log = logging.getLogger("scoresheet.client")


class _TryAgainError(Exception):
    """The server's store is away. Reconnecting later repeats all that is outstanding."""


class Connection:
    def __init__(
        self,
        url: str,
        token: str,
        watches: Callable[[], Iterable[Json]],
        on_frame: Callable[[Json], None],
    ) -> None:
        self._url = url
        self._token = token
        self._watches = watches
        self._on_frame = on_frame
        self._outgoing = asyncio.Queue[Json]()
        self._unanswered: dict[str, tuple[Json, asyncio.Future[Json]]] = {}
        self._retry_s = FIRST_RETRY_S
        self._failure: BaseException | None = None

    def tell(self, frame: Json) -> None:
        """Send a frame if the socket is up. `watches` must say the same again if it is not."""
        self._outgoing.put_nowait(frame)

    async def command(self, frame: Json) -> Json:
        """The answer to a command. Its id makes it safe to send as often as it takes."""
        if self._failure:
            raise self._failure
        answer = asyncio.Future[Json]()
        self._unanswered[frame["id"]] = frame, answer
        self.tell(frame)
        try:
            return await answer
        finally:
            del self._unanswered[frame["id"]]

    def fail(self, error: BaseException) -> None:
        self._failure = error
        for _, answer in self._unanswered.values():
            if not answer.done():
                answer.set_exception(error)

    async def run(self) -> None:
        """Returns only by raising, when the server turns the token down."""
        while True:
            try:
                async with connect(self._url, max_size=MAX_FRAME_BYTES, compression=None) as socket:
                    await self._converse(socket)
            except (OSError, WebSocketException, _TryAgainError) as error:
                log.info("reconnecting to %s: %r", self._url, error)
            # The jitter keeps a restarted server from meeting all its clients at once.
            await asyncio.sleep(self._retry_s * random.uniform(0.5, 1))
            self._retry_s = min(2 * self._retry_s, LONGEST_RETRY_S)

    async def _converse(self, socket: ClientConnection) -> None:
        self._outgoing = asyncio.Queue()
        hello = {"op": "hello", "token": self._token}
        for frame in (hello, *self._watches(), *(frame for frame, _ in self._unanswered.values())):
            self.tell(frame)
        writer = asyncio.create_task(self._write(socket))
        try:
            async for message in socket:
                self._take(json.loads(message))
        finally:
            writer.cancel()

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(OSError, WebSocketException):  # The reader meets the same end.
            while True:
                await socket.send(json.dumps(await self._outgoing.get()))

    def _take(self, frame: Json) -> None:
        status = frame.get("status") if frame["op"] == "problem" else None
        if status == 401:
            raise RefusedError(frame)
        if status == 503:
            raise _TryAgainError
        if status == 429:
            # Only this frame waits, so that the other matches on the socket play on.
            pause_s = max(FIRST_RETRY_S, frame.get("retry_after_ms", 1000) / 1000)
            asyncio.get_running_loop().call_later(pause_s, self._say_again, frame)
            return
        if frame["op"] != "welcome":
            self._retry_s = FIRST_RETRY_S
        if frame.get("id") is None:
            self._on_frame(frame)
        elif (waiting := self._unanswered.get(frame["id"])) and not waiting[1].done():
            waiting[1].set_result(frame)

    def _say_again(self, refusal: Json) -> None:
        if refusal.get("id") is None:
            for watch in self._watches():
                if watch.get("match") == refusal.get("match"):
                    self.tell(watch)
        elif waiting := self._unanswered.get(refusal["id"]):
            self.tell(waiting[0])
