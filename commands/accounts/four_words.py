"""Four words that, with a member's name, sign them in on another device."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from uuid import uuid4

from nacl.exceptions import InvalidkeyError
from nacl.pwhash import argon2id

from commands.accounts.sessions import Sessions, SignedIn
from commands.accounts.tokens import Token, Tokens
from commands.live_matches import LiveMatches
from commands.once import Once
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.accounts.account import (
    ACCOUNT,
    CredentialAdded,
    SeatBorrowed,
    TokenRevoked,
    add_credential,
)
from domain.accounts.words import WORDS, run_together
from domain.members import NAME, Player, name_key
from domain.refusals import Forbidden

TABLES = (
    "CREATE TABLE IF NOT EXISTS four_words (credential TEXT PRIMARY KEY, hash TEXT NOT NULL)",
)

# Each hash takes 64 MiB and a core, and moves must not wait for either.
_HASHES_AT_ONCE = 1


class FourWords:
    def __init__(
        self,
        store: EventStore,
        streams: Streams,
        tokens: Tokens,
        sessions: Sessions,
        live: LiveMatches,
    ) -> None:
        self._store = store
        self._streams = streams
        self._tokens = tokens
        self._sessions = sessions
        self._live = live
        self._hashing = asyncio.Semaphore(_HASHES_AT_ONCE)

    async def pick(self, asking: Token, once: Once) -> tuple[str, list[str] | None, int]:
        """The credential's id, its words unless this is a repeat, and the log position.

        They take the place of any words that the member had. Those may have been overheard, so
        every other device that they signed in is put out.
        """
        player = asking.holder
        words = secrets.SystemRandom().sample(WORDS, 4)
        added = CredentialAdded(player=player, credential=str(uuid4()), kind="four_words")

        async def decide(changes: Changes) -> tuple[str, str | None]:
            if earlier := await once.earlier(self._streams):
                return earlier[0], None
            stream = await self._streams.load(ACCOUNT, player)
            changes.add(stream, *add_credential(stream.state, added))
            once.note(changes, added.credential)
            async with self._hashing:
                hash = await asyncio.to_thread(argon2id.str, _phrase(words))
            await self._store.execute(
                "INSERT INTO four_words VALUES (?, ?) ON CONFLICT DO NOTHING",
                *(added.credential, hash.decode()),
            )
            old = stream.state.four_words
            for token in await self._tokens.of(player) if old else ():
                if old and token.credential == old.id and token.id != asking.id:
                    changes.add(stream, TokenRevoked(token_id=token.id))
            return added.credential, old.id if old else None

        (made, replaced), position = await self._streams.commit(decide)
        if replaced:
            await self.erase(replaced)
        return made, words if made == added.credential else None, position

    async def sign_in(self, name: str, words: Sequence[str]) -> SignedIn:
        return await self._sessions.open(*await self._prove(name, words))

    async def borrow_seat(self, name: str, words: Sequence[str], match_id: str) -> SignedIn:
        """A token that is good for the member's seat in one match, and for nothing else."""
        player, credential = await self._prove(name, words)
        match = await self._live.match(match_id)
        if all(seat.player != player for seat in match.seats):
            raise Forbidden("not_seated", "That member holds no seat in this match.")

        async def decide(changes: Changes) -> Player:
            stream = await self._streams.load(ACCOUNT, player)
            stream.state.check_not_suspended()
            changes.add(stream, SeatBorrowed(player=player, match=match_id))
            return Player(player, stream.state.name)

        member, position = await self._streams.commit(decide)
        _, secret = await self._tokens.issue("seat", player, credential=credential, match=match_id)
        return SignedIn(member, secret, position)

    async def erase(self, credential: str) -> None:
        await self._store.execute("DELETE FROM four_words WHERE credential = ?", credential)

    async def _prove(self, name: str, words: Sequence[str]) -> tuple[str, str]:
        """The player whose name and words these are, and the credential's id."""
        player = (await self._streams.load(NAME, name_key(name))).state
        held = (await self._streams.load(ACCOUNT, player)).state.four_words if player else None
        select = "SELECT hash FROM four_words WHERE credential = ?"
        rows = await self._store.query(select, held.id) if held else ()
        async with self._hashing:
            if player and held and rows:
                with suppress(InvalidkeyError):
                    await asyncio.to_thread(
                        argon2id.verify, rows[0]["hash"].encode(), _phrase(words)
                    )
                    return player, held.id
            else:  # It takes as long, so the time does not tell who has four words.
                await asyncio.to_thread(argon2id.str, _phrase(words))
        raise Forbidden("wrong_words", "That name and those words, in that order, match nobody.")


def _phrase(words: Sequence[str]) -> bytes:
    return run_together("".join(words)).encode()
