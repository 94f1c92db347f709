"""The API's documents, beside the one that FastAPI serves: `/openapi.json`."""

import asyncio
from functools import cache

from fastapi import FastAPI, Request, Response

from domain.refusals import NotFound
from gateway import asyncapi
from gateway.exchange import answer, site_url
from gateway.services import Services
from gateway.web.api_page import MEDIA_TYPES, api_page, api_page_file
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    @cache
    def document() -> Json:
        return asyncapi.document(app.openapi())

    @app.get("/asyncapi.json", include_in_schema=False)
    async def get_asyncapi(request: Request) -> Response:
        return answer(document() | asyncapi.served_at(site_url(request, services.public_url)))

    @app.api_route("/docs", methods=["GET", "HEAD"], include_in_schema=False)
    async def get_docs() -> Response:
        return api_page()

    @app.get("/docs/{name}", include_in_schema=False)
    async def get_docs_file(name: str, request: Request) -> Response:
        if name not in MEDIA_TYPES:
            raise NotFound("unknown_file", "The API's page has no such file.")
        # The first to ask has a megabyte compressed, which must not hold up any move.
        return (await asyncio.to_thread(api_page_file, name)).answer(request.headers)
