"""One's own buddies and ignores."""

from typing import Annotated, get_args

from fastapi import FastAPI, Query, Request, Response

from domain.ties import TIES, Tie
from gateway.exchange import answer, caller, player_id
from gateway.services import Services
from projections.paging import Paging
from schemas.company import profiles as wire


def add_routes(app: FastAPI, services: Services) -> None:
    _add_routes_of("buddies", app, services)
    _add_routes_of("ignores", app, services)

    @app.get("/v1/me/ties/{id}", response_model=wire.TieView, tags=["members"])
    async def get_tie(id: str, request: Request) -> Response:
        """Whether one player is among your buddies or your ignores."""
        player, other = caller(request).id, await services.players.get(player_id(id))
        ties = (await services.streams.load(TIES, player)).state
        return answer({"tie": next((t for t in get_args(Tie) if other.id in ties.of(t)), None)})


def _add_routes_of(tie: Tie, app: FastAPI, services: Services) -> None:
    all_of_them, one = f"/v1/me/{tie}", f"/v1/me/{tie}/{{id}}"

    async def set_tie(id: str, request: Request, *, tied: bool) -> Response:
        player, other = caller(request).id, await services.players.get(player_id(id))
        position = await services.company.profiles.set_tie(player, tie, other, tied=tied)
        return answer({"position": position})

    @app.get(all_of_them, name=f"list_{tie}", response_model=wire.TiesPage, tags=["members"])
    async def list_ties(query: Annotated[wire.TiesQuery, Query()], request: Request) -> Response:
        """Only you can see this list, and it never lags."""
        paging = Paging.read(query.sort, query.cursor, query.limit, {"since": "since"})
        ties = (await services.streams.load(TIES, caller(request).id)).state.of(tie)
        rows, cursor = paging.cut([{"id": id, "since": at} for id, at in ties.items()])
        listed = await services.company.listing.of([row["id"] for row in rows])
        return answer({"items": [m | {"since": ties[m["id"]]} for m in listed], "next": cursor})

    @app.put(one, name=f"add_to_{tie}", response_model=wire.Acknowledged, tags=["members"])
    async def add_tie(id: str, request: Request) -> Response:
        """Put a member on this list, and take them off the other. They are not told."""
        return await set_tie(id, request, tied=True)

    @app.delete(one, name=f"remove_from_{tie}", response_model=wire.Acknowledged, tags=["members"])
    async def remove_tie(id: str, request: Request) -> Response:
        """Take a member off this list, if they are on it."""
        return await set_tie(id, request, tied=False)
