"""The catalogue and the stateless referee."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import orjson
from fastapi import FastAPI, Request, Response

from domain.files.formats import standard_formats
from domain.forms import read_form
from domain.referee import NO_SEED, referee
from domain.refusals import Refused
from domain.rules import AnyRules
from gateway.exchange import answer, body_of
from gateway.made_once import MadeOnce
from gateway.openapi import takes
from gateway.packed import Packed
from gateway.services import Services
from schemas.presenting import game_view, position_view
from schemas.requests import PositionRequest
from schemas.views import CatalogueEntry, CataloguePage, PositionView
from scoresheet.record.canonical import Json

REFEREE_CPU_SECONDS = 1.0


@cache
def _described(rules: AnyRules) -> orjson.Fragment:
    formats = [each.name for each in standard_formats().get(rules.slug, ())]
    return orjson.Fragment(orjson.dumps(game_view(rules) | {"formats": formats}))


def _within_budget(moves: Sequence[str]) -> Iterator[str]:
    """A limit on their number is not enough: some positions make every move slow."""
    deadline = time.thread_time() + REFEREE_CPU_SECONDS
    for index, move in enumerate(moves):
        if index and time.thread_time() >= deadline:
            detail = (
                f"These moves take too long to referee. Send the first {index}, and then the rest "
                "with the position that they reach as `start`."
            )
            raise Refused("too_much_work", detail, index=index)
        yield move


def _refereed(rules: AnyRules, asked: PositionRequest) -> Json:
    seed = bytes.fromhex(asked.seed) if asked.seed else NO_SEED
    moves = _within_budget(asked.moves)
    position = referee(rules, asked.settings, asked.start, moves, seats=asked.seats, seed=seed)
    view = position_view(rules, position)
    if asked.partial_plays:
        view["partial_plays"] = rules.partial_plays(position.state)
    return view


def add_routes(app: FastAPI, services: Services) -> None:
    # Anyone may send a long list of moves, and it must not hold up the matches being played.
    referees = ThreadPoolExecutor(1, "referee")

    @MadeOnce
    def catalogue() -> Packed:
        items = [_described(rules) for rules in services.catalogue]
        return Packed(orjson.dumps({"items": items, "next": None}), "application/json")

    @app.get("/v1/games", response_model=CataloguePage, tags=["games"])
    async def list_games(request: Request) -> Response:
        """The whole catalogue."""
        return (await catalogue.get()).answer(request.headers)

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
