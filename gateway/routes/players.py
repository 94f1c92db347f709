"""Signing up."""

from fastapi import FastAPI, Request, Response

from domain.forms import read_form
from gateway.exchange import answer, body_of, caller
from gateway.openapi import takes
from gateway.services import Services
from schemas.presenting import player_view
from schemas.requests import NewPlayer
from schemas.views import Me, SignedUp


def add_routes(app: FastAPI, services: Services) -> None:
    @app.post(
        "/v1/players",
        status_code=201,
        response_model=SignedUp,
        tags=["players"],
        openapi_extra=takes(NewPlayer, named={"name": "player one"}, guest={}),
    )
    async def sign_up(request: Request) -> Response:
        """Make a player, and get the token that signs them in."""
        asked = read_form(NewPlayer, await body_of(request))
        player, token, position = await services.players.sign_up(asked.name, asked.public_key)
        content = {"player": player_view(player), "token": token, "position": position}
        return answer(content, 201, {"Cache-Control": "no-store"})

    @app.get("/v1/me", response_model=Me, tags=["players"])
    async def get_me(request: Request) -> Response:
        """The player whom the token signs in."""
        player = caller(request)
        return answer({"player": player_view(player), "public_key": player.public_key})
