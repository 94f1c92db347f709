"""The bodies and answers of signing up and in, and of a member's tokens and credentials."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.accounts.account import CredentialKind
from domain.forms import Form, Hex32, Id
from domain.site import SignUp
from schemas.queries import PageQuery, Word
from schemas.views import PlayerView, View

Name = Annotated[str, StringConstraints(max_length=1000)]
PublicKey = Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{64}$", to_lower=True)]
InviteCode = Annotated[str, StringConstraints(max_length=200)]
_NO_CONTROLS = r"^[^\x00-\x1f\x7f-\x9f]*$"


class AsksForCookie(Form):
    cookie: bool = False
    """For browsers: put the token in an `HttpOnly` cookie, and not in the answer."""


class NewPlayer(AsksForCookie):
    name: Name | None = None
    """Up to 40 characters, unique whatever their case. With no name, the player is a guest."""
    public_key: PublicKey | None = None
    """An Ed25519 key, for signing in, signing commands and holding one's own dice links."""
    invite: InviteCode | None = None
    """Three words. Not needed while sign-up is open."""


class NewName(Form):
    name: Name


class KeyProof(Form):
    public_key: PublicKey
    challenge: Hex32
    sig: Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{128}$")]
    """Over `scoresheet/challenge/1` and the canonical JSON of `{"challenge", "player"}`."""


class KeySignIn(KeyProof, AsksForCookie):
    player: Id


class _NameAndWords(Form):
    name: Annotated[str, StringConstraints(max_length=200, pattern=_NO_CONTROLS)]
    words: Annotated[
        list[Annotated[str, StringConstraints(max_length=40)]], Field(min_length=4, max_length=4)
    ]


class FourWordSignIn(_NameAndWords, AsksForCookie):
    pass


class SeatSignIn(_NameAndWords):
    match: Id


class OpenIdTrip(Form):
    return_to: Annotated[
        str, StringConstraints(max_length=500, pattern=r"^/([!-.0-\[\]-~][!-~]*)?$")
    ] = "/"
    """The path on this site where the browser ends up."""


class OpenIdSignIn(OpenIdTrip):
    name: Name | None = None
    """For somebody who turns out to be new. With no name, they join as a guest."""
    invite: InviteCode | None = None


class NewToken(Form):
    name: Annotated[str, StringConstraints(min_length=1, max_length=100, pattern=_NO_CONTROLS)]
    """What it is for, to know it by in the list."""


class NoFields(Form):
    pass


class TokenQuery(PageQuery):
    sort: Word = "issued:desc"
    """`issued` or `used`, then `:asc` or `:desc` (the default)."""


class CredentialQuery(PageQuery):
    sort: Word = "added:asc"
    """`added`, then `:asc` or `:desc`."""


class JoinPage(View):
    sign_up: SignUp
    notice: str
    openid: bool
    """Whether there is a provider to sign in with."""
    invite_requests: bool
    """Whether a stranger can ask the operator for an invite."""


class WordList(View):
    items: list[str]
    next: None


class ChallengeView(View):
    challenge: str
    expires_at: int


class ProviderUrl(View):
    url: str
    """Send the browser here."""


class AccountChanged(View):
    position: int


class Renamed(AccountChanged):
    player: PlayerView


class TokenView(View):
    id: str
    kind: Literal["session", "named", "seat"]
    name: str | None
    match: str | None
    """The one match that a `seat` token is good for."""
    credential: str | None
    """What its device signed in with."""
    issued_at: int
    used_at: int
    """To within an hour."""
    expires_at: int | None
    current: bool
    """Whether it is the one that asks."""


class TokenList(View):
    items: list[TokenView]
    next: str | None


class NamedToken(TokenView, AccountChanged):
    token: str | None
    """Shown this once: a repeat of the request has null."""


class CredentialView(View):
    id: str
    kind: CredentialKind
    added_at: int
    public_key: str | None
    address: str | None
    """The one that the OpenID provider has verified."""


class CredentialList(View):
    items: list[CredentialView]
    next: str | None


class KeyAddedView(CredentialView, AccountChanged):
    pass


class PickedWords(AccountChanged):
    id: str
    words: list[str] | None
    """Shown this once: a repeat of the request has null."""
