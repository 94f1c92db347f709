"""Signing in, credentials, invites and the operator."""

from fastapi import FastAPI

from gateway.routes.accounts import credentials, invites, openid, operating, sessions, tokens
from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    for resource in (sessions, openid, tokens, credentials, invites, operating):
        resource.add_routes(app, services)
