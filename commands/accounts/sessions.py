"""Members' tokens: whom each signs in, and the making and revoking of them."""

from typing import NamedTuple

from commands.accounts.tokens import Token, Tokens
from commands.once import Once
from commands.streams import Changes, Streams
from domain.accounts.account import ACCOUNT, Account, TokenRevoked, last_credential
from domain.members import Player
from domain.refusals import NotFound


class SignedIn(NamedTuple):
    player: Player
    secret: str
    position: int


class Sessions:
    def __init__(self, streams: Streams, tokens: Tokens) -> None:
        self._streams = streams
        self._tokens = tokens

    async def open(self, player: str, credential: str) -> SignedIn:
        """For a player who has just proved that they hold this credential."""
        stream = await self._streams.load(ACCOUNT, player)
        account = stream.state
        account.check_not_suspended()
        _, secret = await self._tokens.issue("session", player, credential=credential)
        signed_in = Player(player, account.name, account.key_for(credential))
        return SignedIn(signed_in, secret, stream.position)

    async def player_of(self, token: Token) -> Player | None:
        """None if it has been revoked. It reads only memory, unless the account has moved."""
        account = await recent_account(self._streams, token.holder)
        if not account.joined or token.id in account.revoked:
            return None
        account.check_not_suspended()
        return Player(token.holder, account.name, account.key_for(token.credential))

    async def of(self, player: str) -> list[Token]:
        return await self._standing(player, (await self._streams.load(ACCOUNT, player)).state)

    async def make_named(self, player: str, name: str, once: Once) -> tuple[Token, str | None, int]:
        """The token, its secret unless this is a repeat, and the log position."""
        token, secret = await self._tokens.issue("named", player, name=name)

        async def decide(changes: Changes) -> str:
            if earlier := await once.earlier(self._streams):
                return earlier[0]
            once.note(changes, token.id)
            return token.id

        made = None
        try:
            made, position = await self._streams.commit(decide)
        finally:
            if made != token.id:
                await self._tokens.erase(token)
        if made == token.id:
            return token, secret, position
        return _among(await self.of(player), made), None, position

    async def revoke(self, player: str, token_id: str) -> int:
        async def decide(changes: Changes) -> Token:
            stream = await self._streams.load(ACCOUNT, player)
            tokens = await self._standing(player, stream.state)
            token = _among(tokens, token_id)
            if not stream.state.credentials and [t for t in tokens if t.kind != "seat"] == [token]:
                raise last_credential()
            changes.add(stream, TokenRevoked(token_id=token.id))
            return token

        token, position = await self._streams.commit(decide)
        await self._tokens.erase(token)
        return position

    async def _standing(self, player: str, account: Account) -> list[Token]:
        return [token for token in await self._tokens.of(player) if token.id not in account.revoked]


async def recent_account(streams: Streams, player: str) -> Account:
    account = (await streams.recent(ACCOUNT, player)).state
    # The news of a sign-up at another gateway may be on its way.
    return account if account.joined else (await streams.load(ACCOUNT, player)).state


def _among(tokens: list[Token], token_id: str) -> Token:
    for token in tokens:
        if token.id == token_id:
            return token
    raise NotFound("unknown_token", "You have no such token. GET /v1/me/tokens lists them.")
