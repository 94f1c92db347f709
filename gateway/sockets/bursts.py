"""Sends all the frames that are ready for a socket in one write.

ASGI sends a frame at a time, through every layer of the application, and each is a system call.
A move is three frames, so our server offers a shorter way, as an ASGI extension.
"""

from collections.abc import Awaitable, Callable, Sequence
from random import uniform

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

SendBurst = Callable[[Sequence[bytes]], Awaitable[None]]
"""Takes the UTF-8 of each text frame. It waits only while the peer is not reading."""

_EXTENSION = "scoresheet.burst"
_WHOLE_TEXT = 0x81


class BurstProtocol(WebSocketsSansIOProtocol):
    """For a server with no compression, under which a frame is only its length and its bytes."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = {"send": self._send_burst}

    def start_keepalive(self) -> None:
        # Sockets that open together, as they do after a restart, would be pinged together for ever.
        if self.ping_interval:
            first_s = self.ping_interval * uniform(0.5, 1.5)
            self.ping_timer = self.loop.call_later(first_s, self.send_keepalive_ping)

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, and starts again once the application has it.
        # One message that waits is no flood, so stopping is left to a second.
        keeps_reading = self.queue.empty() and not self.read_paused
        self.read_paused |= keeps_reading
        super().send_receive_event_to_app()
        self.read_paused &= not keeps_reading

    async def _send_burst(self, texts: Sequence[bytes]) -> None:
        if not self.writable.is_set():
            await self.writable.wait()
        if self.disconnected or self.close_sent or self.transport.is_closing():
            raise WebSocketDisconnect
        self.transport.write(b"".join([_head(len(text)) + text for text in texts]))


def burst_sender(socket: WebSocket) -> SendBurst | None:
    """None under any other server."""
    send: SendBurst | None = socket.scope.get("extensions", {}).get(_EXTENSION, {}).get("send")
    return send


async def one_by_one(send: Callable[[str], Awaitable[None]], texts: Sequence[bytes]) -> None:
    for text in texts:
        await send(text.decode())


def _head(length: int) -> bytes:
    """RFC 6455, section 5.2."""
    if length < 126:
        return bytes((_WHOLE_TEXT, length))
    if length < 2**16:
        return bytes((_WHOLE_TEXT, 126, length >> 8, length & 255))
    return bytes((_WHOLE_TEXT, 127)) + length.to_bytes(8, "big")
