"""Hands a new secret over: in the answer, or in a cookie for a browser that asks for one."""

from typing import TypeVar

from fastapi import Request, Response

from commands.accounts.sessions import SignedIn
from domain.forms import read_form
from gateway.accounts import Accounts
from gateway.cookies import MEMBER, Cookie
from gateway.exchange import answer, body_of
from schemas.presenting import player_view
from schemas.signing_in import AsksForCookie
from scoresheet.record.canonical import Json

FormT = TypeVar("FormT", bound=AsksForCookie)

NO_STORE = {"Cache-Control": "no-store"}


async def read_sign_in(accounts: Accounts, request: Request, form: type[FormT]) -> FormT:
    asked = read_form(form, await body_of(request))
    if asked.cookie:  # Or another site's page could sign a visitor in to an account of its own.
        accounts.cookies.check_origin(request.scope, needed=False)
    return asked


def signed_in_answer(accounts: Accounts, signed_in: SignedIn, *, cookie: bool) -> Response:
    content = {"player": player_view(signed_in.player), "position": signed_in.position}
    return with_token(accounts, content, signed_in.secret, MEMBER if cookie else None)


def with_token(accounts: Accounts, content: Json, secret: str, cookie: Cookie | None) -> Response:
    response = answer(content | {"token": None if cookie else secret}, 201, NO_STORE)
    return accounts.cookies.set(response, cookie, secret) if cookie else response
