"""Puts the routes behind the door."""

from functools import cache, partial
from importlib.metadata import version

from fastapi import FastAPI

from gateway.door import Door
from gateway.errors import answer_errors_as_problems
from gateway.lazy_route import LazyRoute
from gateway.openapi import document
from gateway.routes import (
    accounts,
    aids,
    bots,
    careers,
    checkpoints,
    company,
    daily,
    documents,
    embedding,
    feed,
    files,
    games,
    health,
    kept_records,
    levels,
    lists,
    lobby,
    lrgp,
    matches,
    metrics,
    players,
    records,
    rolls,
    runs,
    standings,
    stats,
    xp,
)
from gateway.services import Services
from gateway.sockets.mine import Seatings
from gateway.sockets.session import serve_socket
from gateway.web.porch import Porch


def create_app(services: Services, seatings: Seatings) -> FastAPI:
    app = FastAPI(
        title="Scoresheet",
        version=version("scoresheet"),
        openapi_url=None,
        docs_url=None,
        redoc_url=None,
        swagger_ui_oauth2_redirect_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.router.route_class = LazyRoute
    # Routes are tried in order, so the busiest come first.
    for resource in (
        matches,
        records,
        lists,
        lobby,
        players,
        accounts,
        games,
        bots,
        company,
        aids,
        lrgp,
        standings,
        runs,
        levels,
        daily,
        rolls,
        careers,
        xp,
        kept_records,
        stats,
        files,
        feed,
        checkpoints,
        embedding,
        documents,
        health,
        metrics,
    ):
        resource.add_routes(app, services)
    app.router.add_websocket_route("/v1/ws", partial(serve_socket, services, seatings))
    app.add_middleware(Door, services=services)
    app.add_middleware(Porch, services=services, routes=app.routes)
    answer_errors_as_problems(app)
    app.openapi = cache(partial(document, app, services.catalogue))  # type: ignore[method-assign]
    return app
