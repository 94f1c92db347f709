"""Gives each request and socket an id, which its answer and its log lines carry."""

import re
from contextvars import ContextVar
from itertools import count
from secrets import token_hex
from time import perf_counter

import structlog
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADER = b"x-request-id"

request_id = ContextVar[str | None]("request_id", default=None)

# Anything else is replaced, so that what a caller sends can forge no header and no log line.
_USABLE = re.compile(rb"[A-Za-z0-9_.:=+/@-]{1,128}")

log = structlog.get_logger()


class RequestIds:
    """It wraps the whole application, so that even the answer to a fault has its id."""

    def __init__(self, app: ASGIApp, *, log_all: bool = False) -> None:
        self._app = app
        self._log_all = log_all
        self._prefix = token_hex(6).encode()
        self._numbers = count(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        id = self._id_of(scope)
        # The server runs each request in a task of its own, so this needs no undoing.
        request_id.set(id.decode())
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began = perf_counter()

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), (HEADER, id)]
                if self._log_all or message["status"] == 500:
                    _log_answer(scope, message["status"], perf_counter() - began)
            await send(message)

        await self._app(scope, receive, send_with_id)

    def _id_of(self, scope: Scope) -> bytes:
        for name, value in scope["headers"]:
            if name == HEADER and _USABLE.fullmatch(value):
                given: bytes = value
                return given
        return b"%b-%x" % (self._prefix, next(self._numbers))


def id_headers() -> list[tuple[bytes, bytes]]:
    """For a socket's handshake. Wrapping its `send` instead would cost something on each frame."""
    return [(HEADER, given.encode())] if (given := request_id.get()) else []


def _log_answer(scope: Scope, status: int, seconds: float) -> None:
    # The route's pattern, since a path or its query may hold an invite, a link's token or a name.
    route = getattr(scope.get("route"), "path", None)
    tell = log.error if status == 500 else log.debug
    tell("request", method=scope["method"], route=route, status=status, ms=round(seconds * 1000, 1))
