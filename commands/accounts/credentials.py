"""Listing and removing a member's credentials, of whatever kind."""

from commands.accounts.four_words import FourWords
from commands.accounts.identities import Identities
from commands.accounts.tokens import Token, Tokens
from commands.streams import Changes, Streams
from domain.accounts.account import ACCOUNT, Credential, TokenRevoked, remove_credential
from domain.accounts.identities import IDENTITY, IdentityRetired


class Credentials:
    def __init__(
        self, streams: Streams, tokens: Tokens, four_words: FourWords, identities: Identities
    ) -> None:
        self._streams = streams
        self._tokens = tokens
        self._four_words = four_words
        self._identities = identities

    async def of(self, player: str) -> tuple[Credential, ...]:
        return (await self._streams.load(ACCOUNT, player)).state.credentials

    async def remove(self, asking: Token, credential: str) -> int:
        """It may have been lost or stolen, so every other device that it signed in is put out."""

        async def decide(changes: Changes) -> list[Token]:
            stream = await self._streams.load(ACCOUNT, asking.holder)
            changes.add(stream, remove_credential(stream.state, credential))
            if any(c.id == credential and c.kind == "openid" for c in stream.state.credentials):
                changes.add(await self._streams.load(IDENTITY, credential), IdentityRetired())
            tokens = await self._tokens.of(asking.holder)
            ended = [t for t in tokens if t.credential == credential and t.id != asking.id]
            changes.add(stream, *(TokenRevoked(token_id=token.id) for token in ended))
            return ended

        ended, position = await self._streams.commit(decide)
        await self._four_words.erase(credential)
        await self._identities.erase(credential)
        for token in ended:
            await self._tokens.erase(token)
        return position
