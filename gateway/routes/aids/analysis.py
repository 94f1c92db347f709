"""The analysis of a backgammon match that has ended."""

from functools import partial

from fastapi import FastAPI, Request, Response

from domain.aids.access import check_ended
from domain.forms import read_form
from gateway.exchange import answer, body_of, caller, match_id
from gateway.openapi import takes
from gateway.services import Services
from schemas.analysis import AnalysisView, NewAnalysis, analysis_view


def add_routes(app: FastAPI, services: Services) -> None:
    async def standing(id: str) -> Response:
        analyses = services.aids.analyses
        view = partial(analysis_view, await analyses.latest(id), await analyses.waiting())
        return answer(await services.aids.reader.work_out(view))

    @app.get("/v1/matches/{id}/analysis", response_model=AnalysisView, tags=["aids"])
    async def get_analysis(id: str) -> Response:
        """How far the analysis has got, and once it is `done`, all that it found."""
        match = await services.aids.match_for(match_id(id), "analysis")
        check_ended(match, "analysis")
        return await standing(match.id)

    @app.post(
        "/v1/matches/{id}/analysis",
        response_model=AnalysisView,
        tags=["aids"],
        openapi_extra=takes(NewAnalysis, whole_match={}),
    )
    async def request_analysis(id: str, request: Request) -> Response:
        """Put a match in the queue. Whoever asks, and however often, it is analysed once."""
        read_form(NewAnalysis, await body_of(request))
        match = await services.aids.match_for(match_id(id), "analysis")
        await services.aids.analyses.request(match, caller(request).id)
        return await standing(match.id)
