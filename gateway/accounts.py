"""Signing in, the site and its operator, as the gateway uses them."""

from dataclasses import dataclass

from commands.accounts.credentials import Credentials
from commands.accounts.device_keys import DeviceKeys
from commands.accounts.four_words import FourWords
from commands.accounts.identities import Identities
from commands.accounts.invite_mail import InviteMail
from commands.accounts.invites import Invites
from commands.accounts.moderation import Moderation
from commands.accounts.openid import OpenId
from commands.accounts.operators import Operators
from commands.accounts.sessions import Sessions
from commands.accounts.site import SiteSettings
from commands.accounts.tickets import Tickets
from commands.accounts.tokens import Tokens
from commands.accounts.visitors import Visitors
from gateway.cookies import Cookies
from gateway.rates.limiter import Limiter
from gateway.sockets.guard import Guard
from projections.invites import InviteList
from projections.operator_acts import OperatorActs


@dataclass(frozen=True, slots=True, kw_only=True)
class Accounts:
    site: SiteSettings
    tokens: Tokens
    tickets: Tickets
    sessions: Sessions
    visitors: Visitors
    device_keys: DeviceKeys
    four_words: FourWords
    identities: Identities
    openid: OpenId
    credentials: Credentials
    invites: Invites
    invite_mail: InviteMail
    invite_list: InviteList
    operators: Operators
    moderation: Moderation
    acts: OperatorActs
    cookies: Cookies
    limiter: Limiter
    guard: Guard

    async def tidy(self) -> None:
        """Erase what has run out."""
        await self.limiter.forget_closed_windows()
        await self.tickets.erase_expired()
        await self.tokens.erase_expired()
