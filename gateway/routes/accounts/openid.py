"""To the OpenID provider and back. These routes are for browsers, and always use cookies."""

import hmac
from functools import partial
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response
from fastapi.responses import RedirectResponse

from commands.accounts.openid import Errand, bad_state
from domain.forms import read_form
from domain.members import clean_name
from gateway.cookies import MEMBER, OPENID_STATE, OPERATOR
from gateway.door import token_of
from gateway.exchange import NO_STORE, answer, body_of, caller, site_url
from gateway.openapi import takes
from gateway.routes.accounts.handing_over import invite_tried
from gateway.services import Services
from schemas.signing_in import OpenIdSignIn, OpenIdTrip, ProviderUrl

CALLBACK = "/v1/sessions/openid/callback"

_Parameter = Annotated[str | None, Query(max_length=4096)]


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts
    leaves = partial(app.post, response_model=ProviderUrl, tags=["signing in"])
    trip = takes(OpenIdTrip, with_your_own={"return_to": "/"})

    def callback(request: Request) -> str:
        return site_url(request, services.public_url) + CALLBACK

    async def leave(request: Request, errand: Errand) -> Response:
        accounts.cookies.check_origin(request.scope, needed=False)
        url, state = await accounts.openid.leave(errand)
        return accounts.cookies.set(answer({"url": url}, 200, NO_STORE), OPENID_STATE, state)

    @leaves(
        "/v1/sessions/openid",
        openapi_extra=takes(OpenIdSignIn, with_your_own={"name": "player one", "return_to": "/"}),
    )
    async def sign_in_by_openid(request: Request) -> Response:
        """Begin to sign in. Somebody who is new is signed up, if the sign-up mode lets them."""
        asked = read_form(OpenIdSignIn, await body_of(request))
        invite = await invite_tried(accounts, request, asked.invite)
        name = None if asked.name is None else clean_name(asked.name)
        errand = Errand(
            callback=callback(request), return_to=asked.return_to, name=name, invite=invite
        )
        return await leave(request, errand)

    @leaves("/v1/me/openid", openapi_extra=trip)
    async def add_openid(request: Request) -> Response:
        """Begin to add one's account at the provider as a credential."""
        caller(request)
        path, token = read_form(OpenIdTrip, await body_of(request)).return_to, token_of(request)
        return await leave(
            request, Errand(callback=callback(request), return_to=path, adding_to=token.hash)
        )

    @leaves("/v1/operator/session/openid", tags=["operator"], openapi_extra=trip)
    async def sign_in_as_operator_by_openid(request: Request) -> Response:
        """Begin a day's session as the operator, for an address that `--operator-openid` lists."""
        path = read_form(OpenIdTrip, await body_of(request)).return_to
        return await leave(
            request, Errand(callback=callback(request), return_to=path, operator=True)
        )

    @app.get(CALLBACK, status_code=303, response_class=RedirectResponse, tags=["signing in"])
    async def come_back_from_provider(
        request: Request, state: _Parameter = None, code: _Parameter = None
    ) -> Response:
        """The provider sends the browser here, with whatever other parameters it likes."""
        # Or anybody could begin a sign-in, and have somebody else's browser finish it.
        kept = accounts.cookies.read(request.headers, OPENID_STATE)
        if not (state and kept and hmac.compare_digest(state.encode(), kept.encode())):
            raise bad_state()
        errand, secret = await accounts.openid.come_back(state, code)
        response = RedirectResponse(errand.return_to, 303, NO_STORE)
        if secret:
            accounts.cookies.set(response, OPERATOR if errand.operator else MEMBER, secret)
        return accounts.cookies.set(response, OPENID_STATE, None)
