"""Closes the sockets that may not stay: on revocation, suspension, expiry and maintenance."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from commands.accounts.sessions import Sessions
from commands.accounts.site import SiteSettings
from commands.accounts.tokens import Token, Tokens
from commands.streams import Streams
from domain.accounts.account import ACCOUNT
from domain.members import Player
from domain.refusals import Forbidden, Refused, Unavailable
from domain.site import SETTINGS, SITE
from domain.streams import stream_name
from schemas.problems import Unauthorized

RENEW_EVERY_S = 600.0

_SITE = stream_name(SITE.kind, SETTINGS)


@dataclass(frozen=True, slots=True, eq=False)
class Guarded:
    token: Token
    turn_out: Callable[[Refused], None]


class Guard:
    def __init__(
        self, streams: Streams, site: SiteSettings, tokens: Tokens, sessions: Sessions
    ) -> None:
        self._site = site
        self._tokens = tokens
        self._sessions = sessions
        self._sockets: dict[str, set[Guarded]] = {}
        self._moved: set[str] = set()
        self.wake = asyncio.Event()
        """Set when there is something for `look_again` to do."""
        streams.listen(self._on_news)

    def add(self, socket: Guarded) -> None:
        account = stream_name(ACCOUNT.kind, socket.token.holder)
        self._sockets.setdefault(account, set()).add(socket)
        self._on_news(account)  # Any news since its hello found nobody listening.

    def remove(self, socket: Guarded) -> None:
        account = stream_name(ACCOUNT.kind, socket.token.holder)
        self._sockets[account].remove(socket)
        if not self._sockets[account]:
            del self._sockets[account]

    async def player_at(self, socket: Guarded) -> Player | None:
        """Its player as they are now, from memory. If they may not stay, it is turned out."""
        site = await self._site.recent()
        try:
            site.check_not_in_maintenance()
        except Unavailable as maintenance:
            socket.turn_out(maintenance)
            return None
        try:
            if player := await self._sessions.player_of(socket.token):
                return player
            socket.turn_out(Unauthorized("This socket's token has been revoked. Sign in again."))
        except Forbidden as suspended:
            socket.turn_out(suspended)
        return None

    async def look_again(self) -> None:
        """What fails stays on the list for the next round."""
        while self._moved:
            stream = self._moved.pop()
            try:
                for socket in self._all() if stream == _SITE else [*self._sockets.get(stream, ())]:
                    await self.player_at(socket)
            except BaseException:
                self._moved.add(stream)
                raise

    async def renew(self) -> None:
        """An open socket counts as a use of its token."""
        for socket in self._all():
            if await self._tokens.use(socket.token.hash) is None:
                socket.turn_out(Unauthorized("This socket's token has expired. Sign in again."))

    def _all(self) -> list[Guarded]:
        return [socket for sockets in self._sockets.values() for socket in sockets]

    def _on_news(self, stream: str) -> None:
        if stream == _SITE or stream in self._sockets:
            self._moved.add(stream)
            self.wake.set()
