"""The API's documents, and the page that shows them."""

import asyncio

from fastapi import FastAPI, Request, Response

from domain.refusals import NotFound
from gateway import asyncapi
from gateway.exchange import answer, site_url
from gateway.lazy_route import set_up_all
from gateway.made_once import MadeOnce
from gateway.services import Services
from gateway.web.api_page import MEDIA_TYPES, api_page, api_page_file
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    # `app.openapi` is looked up late, since it is replaced once every route has been added.
    of_routes = MadeOnce(lambda: app.openapi())
    of_sockets = MadeOnce(lambda: asyncapi.document(app.openapi()))

    async def made(document: MadeOnce[Json]) -> Json:
        await set_up_all(app.routes)
        return await document.get()

    @app.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
    async def get_openapi(request: Request) -> Response:
        # Another program may have mounted this one under a path of its own.
        prefix = request.scope.get("root_path", "").rstrip("/")
        servers = {"servers": [{"url": prefix}]} if prefix else {}
        return answer(await made(of_routes) | servers)

    @app.get("/asyncapi.json", include_in_schema=False)
    async def get_asyncapi(request: Request) -> Response:
        served_at = asyncapi.served_at(site_url(request, services.public_url))
        return answer(await made(of_sockets) | served_at)

    @app.api_route("/docs", methods=["GET", "HEAD"], include_in_schema=False)
    async def get_docs() -> Response:
        return api_page()

    @app.get("/docs/{name}", include_in_schema=False)
    async def get_docs_file(name: str, request: Request) -> Response:
        if name not in MEDIA_TYPES:
            raise NotFound("unknown_file", "The API's page has no such file.")
        # The first to ask has a megabyte compressed, which must not hold up any move.
        return (await asyncio.to_thread(api_page_file, name)).answer(request.headers)
