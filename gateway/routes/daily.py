"""The daily words: the archive, a day's tables, and how a member stands today."""

import asyncio
from contextlib import suppress
from datetime import date
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.runs.calendar import close_days, launch_of
from domain.refusals import NotFound, Refused, quoted
from domain.runs.editions import day_at
from gateway.exchange import answer, caller, player_id
from gateway.naming import name_players
from gateway.services import Services
from schemas import daily as wire
from schemas.problems import Unauthorized


def add_routes(app: FastAPI, services: Services) -> None:
    # Drawing a day's words takes a while, which the crowd at midnight should pay only once.
    closing = asyncio.Lock()

    async def once_closed(query: wire.DailyQuery) -> int:
        """The position to wait for, so that yesterday is there from the stroke of midnight."""
        await services.check_reachable(query.min_position)
        async with closing:
            closed = await close_days(services.streams, services.catalogue, services.now())
        return max(closed, query.min_position)

    async def today(player: str, list_name: str, query: wire.DailyQuery) -> Response:
        daily = services.runs.daily
        series, day = daily.series(list_name, query.mode), day_at(services.now())
        await services.check_reachable(query.min_position)
        return answer(await daily.today(series, day, player, query.min_position))

    @app.get("/v1/daily/{list}", response_model=wire.Archive, tags=["runs"])
    async def get_archive(list: str, query: Annotated[wire.ArchiveQuery, Query()]) -> Response:
        """A list's daily words, from the first day to yesterday."""
        daily = services.runs.daily
        series = daily.series(list, query.mode)
        return answer(await daily.archive(series, query, await once_closed(query)))

    @app.get("/v1/daily/{list}/{day}", response_model=wire.DayTables, tags=["runs"])
    async def get_day(
        list: str, day: str, query: Annotated[wire.DailyQuery, Query()], request: Request
    ) -> Response:
        """One day's tables, by length. Today's, and any member's row, need a token."""
        daily, asked, now = services.runs.daily, _day(day), day_at(services.now())
        member = caller(request).id if "token" in request.scope else None
        if member is None and asked == now:
            raise Unauthorized("Today's tables are for members. Sign in, or ask for a past day.")
        series, launch = daily.series(list, query.mode), await launch_of(services.streams)
        try:
            launch.check_has_edition(asked, now)
        except Refused as none:
            raise NotFound(none.code, none.detail) from None
        page = await daily.day(series, asked, member, await once_closed(query))
        await name_players(services, [r for item in page["items"] for r in item["fastest"] or ()])
        return answer(page)

    @app.get("/v1/me/daily/{list}", response_model=wire.Today, tags=["runs"])
    async def get_my_day(
        list: str, query: Annotated[wire.DailyQuery, Query()], request: Request
    ) -> Response:
        """How you stand with today's word at each length, and your streaks."""
        return await today(caller(request).id, list, query)

    @app.get("/v1/players/{id}/daily/{list}", response_model=wire.Today, tags=["runs"])
    async def get_players_day(
        id: str, list: str, query: Annotated[wire.DailyQuery, Query()]
    ) -> Response:
        """The same, for any player."""
        return await today((await services.players.get(player_id(id))).id, list, query)


def _day(text: str) -> date:
    with suppress(ValueError):
        if str(day := date.fromisoformat(text)) == text:
            return day
    raise NotFound("unknown_day", f"{quoted(text)} is not a day. Write it as YYYY-MM-DD.")
