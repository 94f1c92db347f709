"""Finding members, and looking at one."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import FastAPI, Query, Response

from domain.profiles import PROFILE
from gateway.exchange import answer, player_id
from gateway.routes.company.lists import caught_up
from gateway.services import Services
from projections.projection import Row
from schemas.company import profiles as wire
from schemas.queries import PositionQuery
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    async def page_of(rows: Sequence[Row], cursor: str | None, position: int, wanted: int) -> Json:
        items = await services.company.listing.of([row["id"] for row in rows], wanted)
        return {"items": items, "next": cursor, "position": position}

    @app.get("/v1/players", response_model=wire.MemberPage, tags=["members"])
    async def list_members(query: Annotated[wire.DirectoryQuery, Query()]) -> Response:
        """The directory: everybody who has a name, bots included."""
        directory = services.company.directory
        position = await caught_up(services, directory, query)
        rows, cursor = await directory.page(services.read_database, query)
        return answer(await page_of(rows, cursor, position, query.min_position))

    @app.get("/v1/names", response_model=wire.MemberPage, tags=["members"])
    async def complete_name(query: Annotated[wire.NamesQuery, Query()]) -> Response:
        """The first few members whose names begin so."""
        directory = services.company.directory
        position = await caught_up(services, directory, query)
        rows = await directory.beginning(services.read_database, query)
        return answer(await page_of(rows, None, position, query.min_position))

    @app.get("/v1/online", response_model=wire.OnlinePage, tags=["members"])
    async def list_online(query: Annotated[wire.OnlineQuery, Query()]) -> Response:
        """Everybody who has a socket open, with guests last."""
        directory = services.company.directory
        position = await caught_up(services, directory, query)
        online = await services.presence.everyone_online()
        rows, cursor = await directory.page_among(services.read_database, online, query)
        page = await page_of(rows, cursor, position, query.min_position)
        return answer(page | {"count": len(online)})

    @app.get("/v1/players/{id}", response_model=wire.PublicProfile, tags=["members"])
    async def get_player(id: str, query: Annotated[PositionQuery, Query()]) -> Response:
        """What any member may know of a player."""
        await services.check_reachable(query.min_position)
        (listed,) = await services.company.listing.of([player_id(id)], query.min_position)
        profile = await services.streams.load(PROFILE, listed["id"])
        return answer(listed | {"bio": await services.company.texts.one(profile.state.bio)})
