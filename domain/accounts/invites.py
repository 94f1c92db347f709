"""Invites. A stream is named by a random id, and its code is in no event."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.refusals import Forbidden
from domain.streams import Aggregate
from domain.time_controls import DAY_MS

WORDS_IN_A_CODE = 3
USUAL_LIFE_MS = 30 * DAY_MS
MAX_LIFE_MS = 3650 * DAY_MS
MAX_USES = 100_000

InviteStatus = Literal["open", "spent", "expired", "revoked"]


@dataclass(frozen=True, slots=True, kw_only=True)
class InviteMade(Event):
    """By a `member`, or else `by` the operator."""

    name = "invite_made"

    invite: str
    uses: int
    expires_at: int
    member: str | None = None
    by: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class InviteUsed(Event):
    name = "invite_used"

    player: str


@dataclass(frozen=True, slots=True, kw_only=True)
class InviteRevoked(Event):
    name = "invite_revoked"

    invite: str
    by: str | None = None
    """None if its own member revoked it."""


@dataclass(frozen=True, slots=True)
class Invite:
    id: str
    member: str | None
    uses: int
    made_at: int
    expires_at: int
    used: int = 0
    revoked: bool = False

    def status(self, now: int) -> InviteStatus:
        if self.revoked:
            return "revoked"
        if self.used >= self.uses:
            return "spent"
        return "expired" if now >= self.expires_at else "open"


def bad_invite() -> Forbidden:
    """One answer whatever is wrong, so that a guess learns nothing from it."""
    return Forbidden("bad_invite", "That invite is not valid. Check its words, or ask for another.")


def _evolve(invite: Invite | None, event: Event, at: int) -> Invite | None:
    if isinstance(event, InviteMade):
        return Invite(event.invite, event.member, event.uses, at, event.expires_at)
    assert invite is not None
    if isinstance(event, InviteUsed):
        return replace(invite, used=invite.used + 1)
    return replace(invite, revoked=True)


INVITE = Aggregate[Invite | None]("invite", None, (InviteMade, InviteUsed, InviteRevoked), _evolve)
