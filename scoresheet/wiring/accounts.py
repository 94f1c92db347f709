"""Signing in, the site and its operator, and rate limits."""

from ipaddress import ip_network

from commands.accounts import four_words, identities, invites, tickets, tokens
from commands.accounts.credentials import Credentials
from commands.accounts.device_keys import DeviceKeys
from commands.accounts.invite_mail import InviteMail
from commands.accounts.moderation import Moderation
from commands.accounts.openid import OpenId
from commands.accounts.openid_provider import OpenIdProvider
from commands.accounts.operators import Operators, load_operator_token
from commands.accounts.sessions import Sessions
from commands.accounts.site import SiteSettings
from commands.accounts.visitors import Visitors
from commands.live_matches import LiveMatches
from commands.mail.queue import MailQueue
from commands.players import Players
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.wall_clock import Now
from domain.addresses import clean_address
from domain.refusals import Refused
from gateway.accounts import Accounts
from gateway.cookies import Cookies
from gateway.rates import counters
from gateway.rates.limiter import Limiter
from gateway.sockets.guard import Guard
from projections.invites import InviteList
from projections.operator_acts import OperatorActs
from scoresheet.settings import CannotStartError, Settings, is_loopback, listed

_WITH_TABLES = (tokens, tickets, four_words, identities, invites, counters)
ACCOUNT_TABLES = tuple(table for module in _WITH_TABLES for table in module.TABLES)
_INVITE_LIST, _ACTS = ACCOUNT_PROJECTIONS = (InviteList(), OperatorActs())


def wire_accounts(
    settings: Settings,
    store: EventStore,
    streams: Streams,
    live: LiveMatches,
    mail: MailQueue,
    now: Now,
    *,
    serving: bool,
) -> tuple[Players, Accounts]:
    usual = settings.sign_up or ("open" if is_loopback(settings.host) else "invite")
    site = SiteSettings(streams, usual)
    bearer, once = tokens.Tokens(store, now), tickets.Tickets(store, now)
    codes, vouched = invites.Invites(store, streams), identities.Identities(store, streams)
    players, sessions = Players(streams, bearer, site, codes), Sessions(streams, bearer)
    words = four_words.FourWords(store, streams, bearer, sessions, live)
    token = _operator_token(settings) if serving else None
    operators = Operators(streams, bearer, vouched, token, _operator_addresses(settings))
    proxies = [ip_network(network) for network in listed(settings.trusted_proxy)]
    return players, Accounts(
        site=site,
        tokens=bearer,
        tickets=once,
        sessions=sessions,
        visitors=Visitors(bearer, sessions, operators),
        device_keys=DeviceKeys(streams, once, sessions),
        four_words=words,
        identities=vouched,
        openid=OpenId(
            provider=_provider(settings),
            tickets=once,
            tokens=bearer,
            identities=vouched,
            players=players,
            sessions=sessions,
            operators=operators,
            site=site,
        ),
        credentials=Credentials(streams, bearer, words, vouched),
        invites=codes,
        invite_mail=InviteMail(mail, settings.public_url),
        invite_list=_INVITE_LIST,
        operators=operators,
        moderation=Moderation(streams, live),
        acts=_ACTS,
        cookies=Cookies(settings.public_url),
        limiter=Limiter(store, now, proxies, enabled=not settings.no_rate_limits),
        guard=Guard(streams, site, bearer, sessions),
    )


def _operator_token(settings: Settings) -> str:
    try:
        return load_operator_token(settings.operator_token_path)
    except OSError as error:
        raise CannotStartError(f"cannot use {settings.operator_token_path}: {error}") from None
    except ValueError as error:
        raise CannotStartError(str(error)) from None


def _operator_addresses(settings: Settings) -> list[str]:
    try:
        return [clean_address(address) for address in listed(settings.operator_openid)]
    except Refused:
        raise CannotStartError(
            "--operator-openid (SCORESHEET_OPERATOR_OPENID): write name@example.org"
        ) from None


def _provider(settings: Settings) -> OpenIdProvider | None:
    issuer, client_id = settings.openid_issuer, settings.openid_client_id
    if issuer and client_id:
        return OpenIdProvider(issuer, client_id, settings.openid_client_secret)
    if issuer or client_id or settings.operator_openid:
        raise CannotStartError("OpenID Connect needs both --openid-issuer and --openid-client-id")
    return None
