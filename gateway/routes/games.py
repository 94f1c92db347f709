"""The catalogue and the stateless referee."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import orjson
from fastapi import FastAPI, Request, Response

from domain.forms import read_form
from domain.referee import NO_SEED, referee
from domain.rules import AnyRules
from gateway.exchange import answer, body_of
from gateway.openapi import takes
from gateway.services import Services
from schemas.presenting import game_view, position_view
from schemas.requests import PositionRequest
from schemas.views import CatalogueEntry, CataloguePage, PositionView
from scoresheet.record.canonical import Json


@cache
def _described(rules: AnyRules) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(game_view(rules)))


def _refereed(rules: AnyRules, asked: PositionRequest) -> Json:
    seed = bytes.fromhex(asked.seed) if asked.seed else NO_SEED
    position = referee(
        rules, asked.settings, asked.start, asked.moves, seats=asked.seats, seed=seed
    )
    return position_view(rules, position)


def add_routes(app: FastAPI, services: Services) -> None:
    # Anyone may send a long list of moves, and it must not hold up the matches being played.
    referees = ThreadPoolExecutor(1, "referee")

    @app.get("/v1/games", response_model=CataloguePage, tags=["games"])
    async def list_games() -> Response:
        """The whole catalogue."""
        return answer({"items": [_described(rules) for rules in services.catalogue], "next": None})

    @app.get("/v1/games/{slug}", response_model=CatalogueEntry, tags=["games"])
    async def get_game(slug: str) -> Response:
        """One game, with its rules and the schemas of its settings and state."""
        return answer(_described(services.catalogue.game(slug)))

    @app.post(
        "/v1/games/{slug}/positions",
        response_model=PositionView,
        tags=["games"],
        openapi_extra=takes(
            PositionRequest,
            chess={"moves": ["e4", "e5"]},
            gomoku={"settings": {"size": 9}, "start": "black=e5 white=e6 turn=black"},
            backgammon={"start": "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"},
        ),
    )
    async def referee_position(slug: str, request: Request) -> Response:
        """Play moves from a position, and see what is legal next. Nothing is stored."""
        rules = services.catalogue.game(slug)
        asked = read_form(PositionRequest, await body_of(request))
        loop = asyncio.get_running_loop()
        return answer(await loop.run_in_executor(referees, _refereed, rules, asked))
