"""Prometheus metrics."""

from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST

from gateway.metrics import scrape
from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/metrics", include_in_schema=False)
    async def get_metrics() -> Response:
        return Response(await scrape(services), media_type=CONTENT_TYPE_LATEST)
