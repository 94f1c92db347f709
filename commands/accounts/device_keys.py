"""Signing in with an Ed25519 key, which signs a one-time challenge.

Nothing leads from a key to a player. A key that is named at sign-up comes with no proof, so anyone
may have named it: its holder says which player they are, and signs that too.
"""

from dataclasses import dataclass
from uuid import uuid4

from commands.accounts.sessions import Sessions, SignedIn
from commands.accounts.tickets import Tickets
from commands.once import Once
from commands.streams import Changes, Streams
from domain.accounts.account import ACCOUNT, Credential, CredentialAdded, add_credential
from domain.refusals import Forbidden
from scoresheet.record.signatures import challenge_is_signed

_PURPOSE = "challenge"


@dataclass(frozen=True, slots=True)
class Proof:
    public_key: str
    challenge: str
    sig: str


class DeviceKeys:
    def __init__(self, streams: Streams, tickets: Tickets, sessions: Sessions) -> None:
        self._streams = streams
        self._tickets = tickets
        self._sessions = sessions

    async def challenge(self) -> tuple[str, int]:
        return await self._tickets.issue(_PURPOSE, {})

    async def sign_in(self, player: str, proof: Proof) -> SignedIn:
        _check_signature(player, proof)
        await self._spend(proof)
        held = (await self._streams.load(ACCOUNT, player)).state.holding(proof.public_key)
        if held is None:
            detail = "That player has no such key. Sign in another way, and then add it."
            raise Forbidden("unknown_key", detail)
        return await self._sessions.open(player, held.id)

    async def add(self, player: str, proof: Proof, once: Once) -> tuple[Credential, int]:
        """A key that the player has already is left as it is, so a repeat is harmless."""
        _check_signature(player, proof)
        added = CredentialAdded(
            player=player, credential=str(uuid4()), kind="key", public_key=proof.public_key
        )
        if not (await self._streams.load(ACCOUNT, player)).state.holding(proof.public_key):
            await self._spend(proof)

        async def decide(changes: Changes) -> Credential:
            stream = await self._streams.load(ACCOUNT, player)
            if await once.earlier(self._streams) is None:
                once.note(changes, proof.public_key)
            if held := stream.state.holding(proof.public_key):
                return held
            changes.add(stream, *add_credential(stream.state, added))
            return Credential(added.credential, "key", proof.public_key, changes.at)

        return await self._streams.commit(decide)

    async def _spend(self, proof: Proof) -> None:
        if await self._tickets.spend(_PURPOSE, proof.challenge) is None:
            detail = (
                "That challenge is unknown, used or expired. POST /v1/challenges gives another."
            )
            raise Forbidden("bad_challenge", detail)


def _check_signature(player: str, proof: Proof) -> None:
    if not challenge_is_signed(proof.public_key, player, proof.challenge, proof.sig):
        detail = "`sig` is not that key's signature of this player and this challenge."
        raise Forbidden("bad_signature", detail)
