"""Profiles, ties, messages, reactions, mail and the requests board."""

from fastapi import FastAPI

from gateway.routes.company import board, directory, mail, messages, profile, sidelines, ties
from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    for resource in (sidelines, messages, directory, profile, ties, board, mail):
        resource.add_routes(app, services)
