"""The strategy guides, which anybody may read."""

from functools import cache

import orjson
from fastapi import FastAPI, Request, Response

from domain.guides.shelf import guide_named, guides
from gateway.exchange import answer
from gateway.packed import Packed
from gateway.services import Services
from schemas.guides import GuideList, GuideView, guide_summary, guide_view


def add_routes(app: FastAPI, services: Services) -> None:
    @cache
    def drawn(slug: str) -> Packed:
        view = guide_view(services.catalogue, guide_named(slug))
        return Packed(orjson.dumps(view), "application/json")

    @app.get("/v1/guides", response_model=GuideList, tags=["aids"])
    async def list_guides() -> Response:
        """Every guide, with the games that it is for."""
        return answer({"items": list(map(guide_summary, guides().values())), "next": None})

    @app.get("/v1/guides/{slug}", response_model=GuideView, tags=["aids"])
    async def get_guide(slug: str, request: Request) -> Response:
        """One guide, with its diagrams as the referee sets them out."""
        return drawn(slug).answer(request.headers)
