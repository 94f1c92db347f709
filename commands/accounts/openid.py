"""A trip to the OpenID provider and back: to sign in or up, to add a credential, or to operate."""

import secrets
from dataclasses import asdict, dataclass

from commands.accounts.identities import Identities
from commands.accounts.openid_provider import OpenIdProvider, not_vouched_for
from commands.accounts.operators import Operators
from commands.accounts.sessions import Sessions
from commands.accounts.site import SiteSettings
from commands.accounts.tickets import Tickets
from commands.accounts.tokens import Tokens
from commands.players import Players
from domain.refusals import Forbidden, NotFound

_PURPOSE = "openid"


@dataclass(frozen=True, slots=True, kw_only=True)
class Errand:
    """What somebody left to do, kept until they are back."""

    callback: str
    return_to: str
    operator: bool = False
    adding_to: str | None = None
    """The hash of the token of a member who is adding a credential."""
    name: str | None = None
    invite: str | None = None
    """The hash of its code."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenId:
    provider: OpenIdProvider | None
    tickets: Tickets
    tokens: Tokens
    identities: Identities
    players: Players
    sessions: Sessions
    operators: Operators
    site: SiteSettings

    async def leave(self, errand: Errand) -> tuple[str, str]:
        """The provider's address, and the state that the same browser must bring back."""
        provider = self._configured()
        proofs = {"nonce": secrets.token_urlsafe(32), "verifier": secrets.token_urlsafe(48)}
        state, _ = await self.tickets.issue(_PURPOSE, {"errand": asdict(errand), "proofs": proofs})
        return await provider.url(errand.callback, state, **proofs), state

    async def come_back(self, state: str, code: str | None) -> tuple[Errand, str | None]:
        """The errand, now done, and the secret of the session that it opened, if any."""
        provider = self._configured()
        if (kept := await self.tickets.spend(_PURPOSE, state)) is None:
            raise bad_state()
        errand = Errand(**kept["errand"])
        if not errand.operator:
            (await self.site.recent()).check_not_in_maintenance()
        if not code:
            raise not_vouched_for()
        vouched = await provider.redeem(errand.callback, code, **kept["proofs"])
        identity, member = await self.identities.find(provider.issuer, vouched.subject)
        if errand.operator:
            return errand, (await self.operators.sign_in_by_openid(identity, vouched.address))[1]
        secret = await self._as_member(errand, identity, member)
        await self.identities.keep_address(identity, vouched.address)
        return errand, secret

    async def _as_member(self, errand: Errand, identity: str, member: str | None) -> str | None:
        if errand.adding_to:
            token = await self.tokens.use(errand.adding_to)
            if token is None or await self.sessions.player_of(token) is None:
                raise bad_state()  # They have been signed out since they left.
            await self.identities.link(identity, token.holder)
            return None
        if member:
            return (await self.sessions.open(member, identity)).secret
        return (await self.players.sign_up(errand.name, None, errand.invite, identity)).secret

    def _configured(self) -> OpenIdProvider:
        if self.provider is None:
            raise NotFound("no_openid", "This site has no OpenID provider. Sign in another way.")
        return self.provider


def bad_state() -> Forbidden:
    detail = "This sign-in was begun in another browser, is done, or took too long. Start again."
    return Forbidden("bad_state", detail)
