"""Prometheus metrics."""

from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest

from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    registry = CollectorRegistry()

    def gauge(name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(name, meaning, labels, namespace="scoresheet", registry=registry)

    head = gauge("log_position", "The position of the log's last event.")
    lag = gauge("projection_lag", "How many positions a read model is behind the log.", "name")
    failed = gauge("projection_failed", "1 while a read model's fold is failing.", "name")

    @app.get("/metrics", include_in_schema=False)
    async def get_metrics() -> Response:
        builds = await services.read_database.builds()
        head.set(position := await services.store.position())
        for projection in services.projections:
            lag.labels(projection.name).set(position - builds[projection.name].position)
            failed.labels(projection.name).set(builds[projection.name].failure is not None)
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
