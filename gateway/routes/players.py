"""Signing up, and one's name."""

from dataclasses import replace

from fastapi import FastAPI, Request, Response

from domain.forms import read_form
from gateway.exchange import answer, body_of, caller
from gateway.openapi import takes
from gateway.routes.accounts.handing_over import invite_tried, read_sign_in, signed_in_answer
from gateway.services import Services
from schemas.presenting import player_view
from schemas.signing_in import JoinPage, NewName, NewPlayer, Renamed
from schemas.views import Me, SignedUp


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts

    @app.get("/v1/site", response_model=JoinPage, tags=["players"])
    async def get_site() -> Response:
        """How one joins here."""
        site = await accounts.site.recent()
        return answer(
            {
                "sign_up": accounts.site.sign_up_mode(site),
                "notice": site.notice,
                "openid": accounts.openid.provider is not None,
                "invite_requests": accounts.invite_mail.takes_requests,
            }
        )

    @app.post(
        "/v1/players",
        status_code=201,
        response_model=SignedUp,
        tags=["players"],
        openapi_extra=takes(NewPlayer, named={"name": "player one"}, guest={}),
    )
    async def sign_up(request: Request) -> Response:
        """Make a player, and get the token that signs them in."""
        asked = await read_sign_in(accounts, request, NewPlayer)
        invite = await invite_tried(accounts, request, asked.invite)
        signed_in = await services.players.sign_up(asked.name, asked.public_key, invite)
        return signed_in_answer(accounts, signed_in, cookie=asked.cookie)

    @app.get("/v1/me", response_model=Me, tags=["players"])
    async def get_me(request: Request) -> Response:
        """The player whom the token signs in, and the key that it takes seats with."""
        player = caller(request)
        return answer({"player": player_view(player), "public_key": player.public_key})

    @app.put(
        "/v1/me/name",
        response_model=Renamed,
        tags=["players"],
        openapi_extra=takes(NewName, named={"name": "player two"}),
    )
    async def take_name(request: Request) -> Response:
        """Take a name, or another. One's matches stay one's own, and the old name is free."""
        player, asked = caller(request), read_form(NewName, await body_of(request))
        name, position = await services.players.rename(player.id, asked.name)
        return answer({"player": player_view(replace(player, name=name)), "position": position})
