"""The list of computer players."""

from functools import cache, partial
from typing import Annotated

from fastapi import FastAPI, Query, Response

from gateway.exchange import answer
from gateway.services import Services
from schemas.bots import BotPage, BotQuery, bot_views


def add_routes(app: FastAPI, services: Services) -> None:
    everyone = cache(partial(bot_views, services.catalogue))

    @app.get("/v1/bots", response_model=BotPage, tags=["games"])
    async def list_bots(query: Annotated[BotQuery, Query()]) -> Response:
        """Every bot, with the games that it plays."""
        game = None if query.game is None else services.catalogue.game(query.game).slug
        items = [bot for bot in everyone() if game is None or game in bot["games"]]
        return answer({"items": items, "next": None})
