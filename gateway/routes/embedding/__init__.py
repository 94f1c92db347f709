"""A board in another site's page: its tokens, its document and the summary beside it."""

from fastapi import FastAPI

from gateway.routes.embedding import page, summary, tokens
from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    for resource in (page, summary, tokens):
        resource.add_routes(app, services)
