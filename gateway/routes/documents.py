"""The API's documents, beside the two that FastAPI serves: `/docs` and `/openapi.json`."""

from functools import cache

from fastapi import FastAPI, Request, Response

from gateway import asyncapi
from gateway.exchange import answer
from gateway.services import Services
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    @cache
    def document() -> Json:
        return asyncapi.document(app.openapi())

    @app.get("/asyncapi.json", include_in_schema=False)
    async def get_asyncapi(request: Request) -> Response:
        return answer(document() | asyncapi.served_at(services.public_url or str(request.base_url)))
