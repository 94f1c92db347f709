"""What helps people learn: threats, hints, the review, analysis and the guides."""

from fastapi import FastAPI

from gateway.routes.aids import analysis, guides, hints, reading
from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    for resource in (reading, hints, analysis, guides):
        resource.add_routes(app, services)
