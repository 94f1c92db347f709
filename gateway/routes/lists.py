"""Lists, which come from the read models."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from gateway.exchange import answer, caller
from gateway.services import Services
from schemas.lobby import QueuePage, QueueQuery
from schemas.queries import MatchListQuery
from schemas.views import MatchList


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/matches", response_model=MatchList, tags=["lists"])
    async def list_matches(query: Annotated[MatchListQuery, Query()], request: Request) -> Response:
        """The game list. Until it starts, a match with no open seat shows only to its players."""
        if query.game is not None:
            services.catalogue.game(query.game)
        if query.family is not None:
            query.family = services.catalogue.family(query.family)
        await services.check_reachable(query.min_position)
        page = await services.game_list.page(query, caller(request).id)
        await services.files.name_imported(page["items"])
        return answer(page)

    @app.get("/v1/me/matches", response_model=QueuePage, tags=["lists"])
    async def list_my_matches(query: Annotated[QueueQuery, Query()], request: Request) -> Response:
        """Your own matches, those that need you first."""
        await services.check_reachable(query.min_position)
        page = await services.lobby.queue.page(query, caller(request).id)
        await services.files.name_imported(page["items"])
        return answer(page)
