"""Whether this process is alive, and whether it can do its work."""

from fastapi import FastAPI, Response

from domain.refusals import Unavailable
from gateway.exchange import answer
from gateway.services import Services
from schemas.views import Health, Readiness


def add_routes(app: FastAPI, services: Services) -> None:
    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", response_model=Health, tags=["health"])
    async def get_health() -> Response:
        """Answers for as long as the process runs."""
        return answer({"status": "ok", "version": app.version, "bot_engine": services.bot_engine()})

    @app.get("/readyz", response_model=Readiness, tags=["health"])
    async def get_readiness() -> Response:
        """Answers 503 while a database is away or a read model fails. The bus is not needed."""
        await services.store.check_writable()
        builds = await services.read_database.builds()
        ours = [builds[projection.name] for projection in services.projections]
        positions = {build.name: build.position for build in ours}
        if failures := {build.name: build.failure for build in ours if build.failure}:
            detail = f"These read models have stopped, and the log says why: {', '.join(failures)}."
            raise Unavailable("read_model_failed", detail, failures=failures, projections=positions)
        return answer(
            {
                "status": "ok",
                "position": await services.store.position(),
                "projections": positions,
                "bus": "connected" if services.bus.connected else "away",
            }
        )
