"""Making, using and revoking invites.

There are few enough codes to try them all against a hash, so not even a hash goes in the log. A
plain table leads from the hash to the invite's random id.
"""

import secrets
from dataclasses import dataclass
from uuid import uuid4

from commands.accounts.tokens import hashed
from commands.once import Once
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.accounts.account import ACCOUNT
from domain.accounts.invites import (
    INVITE,
    USUAL_LIFE_MS,
    WORDS_IN_A_CODE,
    Invite,
    InviteMade,
    InviteRevoked,
    InviteUsed,
    bad_invite,
)
from domain.accounts.words import WORDS, run_together
from domain.refusals import NotFound

TABLES = ("CREATE TABLE IF NOT EXISTS invite_codes (hash TEXT PRIMARY KEY, invite TEXT NOT NULL)",)


@dataclass(frozen=True, slots=True)
class NewInvite:
    invite: Invite
    code: str | None
    """None for a repeat, since a secret is never handed out twice."""
    position: int


def code_hash(code: str) -> str:
    return hashed(run_together(code))


class Invites:
    def __init__(self, store: EventStore, streams: Streams) -> None:
        self._store = store
        self._streams = streams

    async def make_as_member(self, member: str, once: Once) -> NewInvite:
        (await self._streams.load(ACCOUNT, member)).state.check_named("invite somebody")
        return await self._make(1, USUAL_LIFE_MS, once, member=member)

    async def make_as_operator(self, by: str, uses: int, life_ms: int, once: Once) -> NewInvite:
        return await self._make(uses, life_ms, once, by=by)

    async def use(self, changes: Changes, hash: str, player: str) -> None:
        """Spend one use, in the same commit as the sign-up."""
        rows = await self._store.query("SELECT invite FROM invite_codes WHERE hash = ?", hash)
        if not rows:
            raise bad_invite()
        stream = await self._streams.load(INVITE, rows[0]["invite"])
        invite = stream.state
        if invite is None or invite.status(changes.at) != "open":
            raise bad_invite()
        # Or a suspended member could come straight back by an invite of their own.
        if invite.member and (await self._streams.load(ACCOUNT, invite.member)).state.suspended:
            raise bad_invite()
        changes.add(stream, InviteUsed(player=player))

    async def revoke(
        self, invite_id: str, *, member: str | None = None, by: str | None = None
    ) -> int:
        """A `member` may revoke their own invites, and the operator anybody's."""

        def events(invite: Invite | None, _: int) -> list[InviteRevoked]:
            if invite is None or (by is None and invite.member != member):
                raise unknown_invite()
            return [] if invite.revoked else [InviteRevoked(invite=invite_id, by=by)]

        return await self._streams.amend(INVITE, invite_id, events)

    async def _make(
        self, uses: int, life_ms: int, once: Once, member: str | None = None, by: str | None = None
    ) -> NewInvite:
        async def decide(changes: Changes) -> tuple[str, str | None]:
            if earlier := await once.earlier(self._streams):
                return earlier[0], None
            new, expires_at = str(uuid4()), changes.at + life_ms
            made = InviteMade(invite=new, uses=uses, expires_at=expires_at, member=member, by=by)
            changes.add(await self._streams.load(INVITE, new), made)
            once.note(changes, new)
            return new, await self._new_code(new)

        (invite_id, code), position = await self._streams.commit(decide)
        invite = (await self._streams.load(INVITE, invite_id)).state
        assert invite is not None
        return NewInvite(invite, code, position)

    async def _new_code(self, invite_id: str) -> str:
        while True:
            code = "-".join(secrets.SystemRandom().sample(WORDS, WORDS_IN_A_CODE))
            if await self._store.execute(
                "INSERT INTO invite_codes VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING invite",
                *(code_hash(code), invite_id),
            ):
                return code


def unknown_invite() -> NotFound:
    return NotFound("unknown_invite", "You have no invite with that id.")
