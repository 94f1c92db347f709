"""A player's own stream: their name, their credentials, and whether they may come in."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.members import PlayerJoined, PlayerRenamed
from domain.refusals import Conflict, Forbidden, NotFound, Refused
from domain.streams import Aggregate

CredentialKind = Literal["key", "four_words", "openid"]

MAX_CREDENTIALS = 20

FIRST_KEY = "first-key"
"""The id of the key that was named at sign-up."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CredentialAdded(Event):
    """What is secret about it stands in a plain table, under its id."""

    name = "credential_added"

    player: str
    credential: str
    kind: CredentialKind
    public_key: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CredentialRemoved(Event):
    name = "credential_removed"

    credential: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TokenRevoked(Event):
    """Gateways remember tokens, and this is how they all hear to forget one."""

    name = "token_revoked"

    token_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatBorrowed(Event):
    """The member took their seat on somebody else's device, by their four words."""

    name = "seat_borrowed"

    player: str
    match: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MemberSuspended(Event):
    name = "member_suspended"

    player: str
    by: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MemberReinstated(Event):
    name = "member_reinstated"

    player: str
    by: str


@dataclass(frozen=True, slots=True)
class Credential:
    id: str
    kind: CredentialKind
    public_key: str | None
    added_at: int


@dataclass(frozen=True, slots=True)
class Account:
    joined: bool = False
    name: str | None = None
    credentials: tuple[Credential, ...] = ()
    revoked: frozenset[str] = frozenset()
    suspended: str | None = None
    """The reason, for as long as the member is."""

    def key_for(self, credential: str | None) -> str | None:
        """The key of a device that signed in with this credential: that one, or else the first."""
        first = None
        for held in self.credentials:
            if held.public_key and held.id == credential:
                return held.public_key
            first = first or held.public_key
        return first

    def holding(self, public_key: str) -> Credential | None:
        return next((held for held in self.credentials if held.public_key == public_key), None)

    @property
    def four_words(self) -> Credential | None:
        return next((held for held in self.credentials if held.kind == "four_words"), None)

    def check_not_suspended(self) -> None:
        if self.suspended is not None:
            detail = "The operator has suspended this account."
            raise Forbidden("suspended", detail, reason=self.suspended)

    def check_named(self, wish: str) -> None:
        if self.name is None:
            raise Refused("name_needed", f"Take a name first, by PUT /v1/me/name, to {wish}.")


def add_credential(account: Account, added: CredentialAdded) -> list[Event]:
    if added.kind == "four_words":
        account.check_named("sign in with four words")
        if old := account.four_words:
            return [CredentialRemoved(credential=old.id), added]
    if len(account.credentials) >= MAX_CREDENTIALS:
        detail = f"A member has at most {MAX_CREDENTIALS} credentials. Remove one first."
        raise Refused("too_many_credentials", detail)
    return [added]


def remove_credential(account: Account, credential: str) -> CredentialRemoved:
    if all(held.id != credential for held in account.credentials):
        detail = "You have no such credential. GET /v1/me/credentials lists them."
        raise NotFound("unknown_credential", detail)
    if len(account.credentials) == 1:
        raise last_credential()
    return CredentialRemoved(credential=credential)


def last_credential() -> Conflict:
    detail = "That is your last way to sign in. Add a key or four words first."
    return Conflict("last_credential", detail)


def _evolve(account: Account, event: Event, at: int) -> Account:
    match event:
        case PlayerJoined(public_key=key):
            keys = (Credential(FIRST_KEY, "key", key, at),) if key else ()
            return Account(joined=True, name=event.player_name, credentials=keys)
        case PlayerRenamed():
            return replace(account, name=event.player_name)
        case CredentialAdded():
            added = Credential(event.credential, event.kind, event.public_key, at)
            return replace(account, credentials=(*account.credentials, added))
        case CredentialRemoved():
            kept = tuple(held for held in account.credentials if held.id != event.credential)
            return replace(account, credentials=kept)
        case TokenRevoked():
            return replace(account, revoked=account.revoked | {event.token_id})
        case MemberSuspended():
            return replace(account, suspended=event.reason)
        case MemberReinstated():
            return replace(account, suspended=None)
    return account


_EVENTS = (
    *(PlayerJoined, PlayerRenamed, CredentialAdded, CredentialRemoved, TokenRevoked),
    *(SeatBorrowed, MemberSuspended, MemberReinstated),
)
ACCOUNT = Aggregate("player", Account(), _EVENTS, _evolve)
