"""Finding a game: seeks, links, rematches, series, forks and games posted whole."""

from fastapi import FastAPI

from gateway.routes.lobby import links, seeks, sequels, series
from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    for resource in (seeks, sequels, series, links):
        resource.add_routes(app, services)
