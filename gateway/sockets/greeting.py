"""Signs a socket in by its first frame."""

import asyncio

from starlette.websockets import WebSocket, WebSocketDisconnect

from commands.accounts.tokens import Token
from domain.forms import read_form
from domain.members import Player
from gateway.accounts import Accounts
from gateway.cookies import MEMBER
from gateway.door import sign_in
from gateway.exchange import no_player
from gateway.rates.table import READ
from schemas.frames import Hello
from schemas.problems import Unauthorized
from schemas.reading import read_json

HELLO_WITHIN_S = 10.0

_ADVICE = 'The first frame must be {"op": "hello", "token": TOKEN}'


async def greet(accounts: Accounts, socket: WebSocket) -> tuple[Token, Player]:
    try:
        async with asyncio.timeout(HELLO_WITHIN_S):
            frame = read_json(await receive(socket))
    except TimeoutError:
        raise Unauthorized(f"{_ADVICE}, within {HELLO_WITHIN_S:.0f} s.") from None
    (await accounts.site.recent()).check_not_in_maintenance()
    if frame.get("op") != "hello":
        raise Unauthorized(f"{_ADVICE}.")
    given = read_form(Hello, frame).token
    secret = accounts.cookies.read(socket.headers, MEMBER) if given is None else given
    if secret is None:
        raise Unauthorized(f"{_ADVICE}, unless a cookie holds the token.")
    accounts.cookies.check_origin(socket.scope, needed=given is None)
    visitor = await sign_in(accounts, secret)
    if visitor.player is None:
        raise no_player()
    await accounts.limiter.count(READ, visitor.player.id)
    return visitor.token, visitor.player


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data
