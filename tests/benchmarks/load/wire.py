"""Bare clients, so that the load generator takes as little as it can of the shared cores."""

import asyncio
from urllib.parse import urlsplit

TEXT, CLOSE, PING, PONG = 1, 8, 9, 10


async def connected(protocol, url):
    loop = asyncio.get_running_loop()
    await loop.create_connection(lambda: protocol, "127.0.0.1", urlsplit(url).port)
    return protocol


class BareSocket(asyncio.Protocol):
    """A WebSocket client for a server that never splits a message. Subclasses `take` its text."""

    path = "/"

    def __init__(self):
        self.ready = asyncio.Future()
        self._unread = b""
        self._upgraded = False

    def opened(self):
        pass

    def take(self, text):
        raise NotImplementedError

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            b"GET %b HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
            % self.path.encode()
        )

    def connection_lost(self, error):
        if not self.ready.done():
            self.ready.set_exception(error or ConnectionError("closed before it was ready"))

    def send(self, payload, opcode=TEXT):
        # A mask of zeros changes nothing, though the server still has to apply it.
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
        self.transport.write(bytes([128 | opcode]) + length + b"\0\0\0\0" + payload)

    def data_received(self, data):
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, data = data.split(b"\r\n\r\n", 1)
            assert head.startswith(b"HTTP/1.1 101"), head
            self._upgraded = True
            self.opened()
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start], "big"))
            if len(data) < end:
                break
            opcode, payload, data = data[0] & 15, data[start:end], data[end:]
            if opcode == TEXT:
                self.take(payload)
            elif opcode == PING:
                self.send(payload, PONG)
        self._unread = data


class BareHttp(asyncio.Protocol):
    """One kept-alive connection that posts, and checks each answer's status."""

    def __init__(self, path, token, on_failure):
        self._head = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
            "Content-Type: application/json\r\nContent-Length: "
        ).encode()
        self._on_failure = on_failure

    def connection_made(self, transport):
        self.transport = transport

    def post(self, body):
        self.transport.write(b"%b%d\r\n\r\n%b" % (self._head, len(body), body))

    def data_received(self, data):
        if data.startswith(b"HTTP/1.1 ") and not data.startswith(b"HTTP/1.1 200"):
            self._on_failure(data)
