"""Who the operator is. An act's `by` is one of the names here, and never an address."""

import hmac
from collections.abc import Collection
from pathlib import Path
from uuid import uuid4

from commands.accounts.identities import Identities
from commands.accounts.tokens import Token, Tokens, hashed, new_secret
from commands.keys import write_once
from commands.streams import Changes, Stream, Streams
from domain.refusals import Forbidden
from domain.site import OperatorSignedIn
from domain.streams import stream_name

BY_TOKEN = "token"
BY_COMMAND_LINE = "command-line"
_BY_OPENID = "openid:"

_SHORTEST_TOKEN = 32


def load_operator_token(path: Path) -> str:
    """Read it from its file, making one if there is none."""
    write_once(path, new_secret())
    token = path.read_text("utf-8-sig", "replace").strip()
    if len(token) < _SHORTEST_TOKEN:
        raise ValueError(f"{path} is too short to be a token. Delete it, and a new one is made")
    return token


class Operators:
    def __init__(
        self,
        streams: Streams,
        tokens: Tokens,
        identities: Identities,
        token: str | None,
        addresses: Collection[str],
    ) -> None:
        self._streams = streams
        self._tokens = tokens
        self._identities = identities
        self._token_hash = hashed(token) if token else None
        self._addresses = {address.lower() for address in addresses}

    async def sign_in(self, token: str) -> tuple[Token, str]:
        if not hmac.compare_digest(hashed(token.strip()), self._token_hash or ""):
            detail = "That is not the operator's token, which is in the data folder's keys."
            raise Forbidden("wrong_token", detail)
        return await self._open(BY_TOKEN, self._token_hash)

    async def sign_in_by_openid(self, identity: str, address: str) -> tuple[Token, str]:
        if address.lower() not in self._addresses:
            raise Forbidden("operator_only", "That address is not listed as the operator's.")
        await self._identities.keep_address(identity, address)
        return await self._open(_BY_OPENID + identity, None)

    async def still_stands(self, session: Token) -> bool:
        """A session ends early if the token is replaced, or its address is taken off the list."""
        if session.holder == BY_TOKEN:
            return session.credential == self._token_hash
        return (await self.address_of(session.holder) or "").lower() in self._addresses

    async def address_of(self, by: str) -> str | None:
        identity = by.removeprefix(_BY_OPENID)
        return None if identity == by else await self._identities.address(identity)

    async def _open(self, by: str, credential: str | None) -> tuple[Token, str]:
        async def decide(changes: Changes) -> None:
            stream = Stream(stream_name("operator", str(uuid4())), 0, 0, None)
            changes.add(stream, OperatorSignedIn(by=by))

        await self._streams.commit(decide)
        return await self._tokens.issue("operator", by, credential=credential)
