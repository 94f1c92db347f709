"""`/embed`, the one page that may be framed."""

from fastapi import FastAPI, Request, Response

from gateway.services import Services
from gateway.web.shell import shell


def add_routes(app: FastAPI, services: Services) -> None:
    @app.api_route("/embed", methods=["GET", "HEAD"], include_in_schema=False)
    async def get_embed(request: Request) -> Response:
        grant = await services.embeds.grant_of(request.query_params.get("token"))
        origins = (await services.embeds.load()).origins
        # A refusal is a page too, so that whoever framed it can read why the board has gone.
        page = shell(["embed/embed.js"], {"scope": grant and grant.scope}, framed_by=origins)
        # Its address holds the token. It uses no cookie, so it has no need of `Origin`.
        page.headers["Referrer-Policy"] = "no-referrer"
        if grant is None:
            page.status_code = 401
            page.headers["WWW-Authenticate"] = "Bearer"
        return page
