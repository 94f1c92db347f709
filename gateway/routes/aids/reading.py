"""The threats in a line game, and its review once it has ended."""

from functools import partial
from typing import Annotated

from fastapi import FastAPI, Query, Response

from commands.live_matches import check_version
from domain.aids.access import check_ended
from gateway.exchange import answer, match_id
from gateway.services import Services
from schemas.aids import ReadingQuery, ReadingView, ReviewView
from schemas.presenting_aids import reading_view, review_view


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/matches/{id}/reading", response_model=ReadingView, tags=["aids"])
    async def get_reading(id: str, query: Annotated[ReadingQuery, Query()]) -> Response:
        """How each side stands, going by the threats. It is refused while a rated match runs."""
        match, reader = await services.aids.match_for(match_id(id), "reading"), services.aids.reader
        version = query.at or match.version
        if version > match.version:
            check_version(await services.live.current(match.id), version)
        story = await reader.story(match, version)
        return answer(await reader.work_out(partial(reading_view, match, story, version, query)))

    @app.get("/v1/matches/{id}/review", response_model=ReviewView, tags=["aids"])
    async def get_review(id: str) -> Response:
        """Where a game that has ended would have gone otherwise under related rules."""
        match, reader = await services.aids.match_for(match_id(id), "review"), services.aids.reader
        check_ended(match, "review")
        story = await reader.story(match, match.version)
        review = await reader.work_out(partial(review_view, match, story))
        if winner := review["winner"]:
            seat, position = match.seats[winner["seat"]], services.live.get(match.id).position
            if seat.player and not (seat.guest or seat.bot):
                wins = await services.game_list.run_of_wins(seat.player, match.id, position)
                winner["run_of_wins"] = wins
        return answer(review)
