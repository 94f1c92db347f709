"""The routes by which a process that serves no players can be watched."""

from importlib.metadata import version

from fastapi import FastAPI

from gateway.errors import answer_errors_as_problems
from gateway.routes import health, metrics
from gateway.services import Services


def create_monitor(services: Services) -> FastAPI:
    app = FastAPI(version=version("scoresheet"), openapi_url=None)
    for resource in (health, metrics):
        resource.add_routes(app, services)
    answer_errors_as_problems(app)
    return app
