"""Takes a request to sign in, and hands the new secret over: in the answer, or in a cookie."""

from typing import TypeVar

from fastapi import Request, Response

from commands.accounts.invites import code_hash
from commands.accounts.sessions import SignedIn
from domain.forms import read_form
from gateway.accounts import Accounts
from gateway.cookies import MEMBER, Cookie
from gateway.exchange import NO_STORE, answer, body_of
from gateway.rates.table import INVITE
from schemas.presenting import player_view
from schemas.signing_in import AsksForCookie
from scoresheet.record.canonical import Json

FormT = TypeVar("FormT", bound=AsksForCookie)


async def read_sign_in(accounts: Accounts, request: Request, form: type[FormT]) -> FormT:
    asked = read_form(form, await body_of(request))
    if asked.cookie:  # Or another site's page could sign a visitor in to an account of its own.
        accounts.cookies.check_origin(request.scope, needed=False)
    return asked


async def invite_tried(accounts: Accounts, request: Request, code: str | None) -> str | None:
    """The hash of a sign-up's invite. Giving one counts as a guess."""
    if not code:
        return None
    await accounts.limiter.count_address(INVITE, request.scope)
    return code_hash(code)


def signed_in_answer(accounts: Accounts, signed_in: SignedIn, *, cookie: bool) -> Response:
    content = {"player": player_view(signed_in.player), "position": signed_in.position}
    return with_token(accounts, content, signed_in.secret, MEMBER if cookie else None)


def with_token(accounts: Accounts, content: Json, secret: str, cookie: Cookie | None) -> Response:
    response = answer(content | {"token": None if cookie else secret}, 201, NO_STORE)
    return accounts.cookies.set(response, cookie, secret) if cookie else response
