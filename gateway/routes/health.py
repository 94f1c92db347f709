"""Whether this process is alive, and whether it can do its work."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from domain.refusals import Unavailable
from gateway.door import operator
from gateway.exchange import answer
from gateway.services import Services
from schemas.operating import ProjectionLags
from schemas.views import Health, Readiness

Workers = Annotated[
    bool,
    Query(description="False asks only whether this gateway can take a move, as a proxy should."),
]


def add_routes(app: FastAPI, services: Services) -> None:
    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", response_model=Health, tags=["health"])
    async def get_health() -> Response:
        """Answers for as long as the process runs."""
        engines = {"bot_engine": services.bot_engine(), "board_engines": services.board_engines()}
        return answer({"status": "ok", "version": app.version, **engines})

    @app.get("/readyz", response_model=Readiness, tags=["health"])
    async def get_readiness(workers: Workers = True) -> Response:
        """Answers 503 while a database is away or a worker has stalled. The bus is not needed."""
        await services.store.check_writable()
        positions = await _positions_if_working(services) if workers else {}
        return answer(
            {
                "status": "ok",
                "position": await services.store.position(),
                "projections": positions,
                "bus": "connected" if services.bus.connected else "away",
            }
        )

    @app.get("/v1/operator/projections", response_model=ProjectionLags, tags=["operator"])
    async def list_projections(request: Request) -> Response:
        """How far each read model is behind the log. Unlike `/readyz`, it answers if one fails."""
        operator(request)
        builds = await services.builds()
        head = await services.store.position()
        items = [
            {"name": b.name, "position": b.position, "lag": head - b.position, "failure": b.failure}
            for b in builds
        ]
        stalled = await services.vitals.job_beats.stalled()
        return answer({"items": items, "next": None, "position": head, "stalled": stalled})


async def _positions_if_working(services: Services) -> dict[str, int]:
    if await services.uptime.is_refusing():
        raise Unavailable("store_away", "The event store takes no events. Is its disk full?")
    builds = await services.builds()
    positions = {build.name: build.position for build in builds}
    if failures := {build.name: build.failure for build in builds if build.failure}:
        detail = f"These read models have stopped, and the log says why: {', '.join(failures)}."
        raise Unavailable("read_model_failed", detail, failures=failures, projections=positions)
    if stalled := await services.vitals.job_beats.stalled():
        detail = f"No worker is getting on with these jobs: {', '.join(stalled)}."
        raise Unavailable("worker_stalled", detail, jobs=stalled, projections=positions)
    return positions
