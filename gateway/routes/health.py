"""Whether this process is alive, and whether it can do its work."""

from fastapi import FastAPI, Response
from fastapi.responses import RedirectResponse

from gateway.exchange import answer
from gateway.services import Services
from schemas.views import Health, Readiness


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/", include_in_schema=False)
    async def front_page() -> Response:
        return RedirectResponse("/docs")

    @app.get("/healthz", response_model=Health, tags=["health"])
    async def get_health() -> Response:
        """Answers for as long as the process runs."""
        return answer({"status": "ok", "version": app.version, "bot_engine": services.bot_engine()})

    @app.get("/readyz", response_model=Readiness, tags=["health"])
    async def get_readiness() -> Response:
        """Answers 503 while a database is away. Play goes on without the bus, only slower."""
        checkpoint = services.read_database.checkpoint
        return answer(
            {
                "status": "ok",
                "position": await services.store.position(),
                "projections": {p.name: await checkpoint(p) for p in services.projections},
                "bus": "connected" if services.bus.connected else "away",
            }
        )
