"""Serves the client's pages and files. They are the same for everyone, so they stand before the
door: nobody is signed in for them, and no rate limit counts them."""

from collections.abc import Sequence

import orjson
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Receive, Scope, Send

from gateway.cookies import MEMBER, OPERATOR
from gateway.exchange import refusal_answer
from gateway.patterns import any_of
from gateway.services import Services
from gateway.web.files import FOLDER, PREFIX, static_file
from gateway.web.shell import shell
from schemas.problems import problem

PAGES: dict[str, str] = orjson.loads((FOLDER / "pages.json").read_bytes())
"""Each address, and the module that draws it. The client's router is handed the same table."""

_ADDRESSES = [(any_of([address]), module) for address, module in PAGES.items()]
_INDEXED = ("/", "/games")


class Porch:
    def __init__(self, app: ASGIApp, services: Services, routes: Sequence[BaseRoute] = ()) -> None:
        self._app = app
        self._routes = routes
        self._cookies = services.accounts.cookies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reads = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        answer = self._answer(scope) if reads and not scope["path"].startswith("/v1/") else None
        await (answer or self._app)(scope, receive, send)

    def _answer(self, scope: Scope) -> Response | None:
        path, headers = scope["path"], Headers(scope=scope)
        if path.startswith(PREFIX):
            if file := static_file(path.removeprefix(PREFIX)):
                return file.answer(headers)
            return refusal_answer(problem(404, "unknown_file", "The client has no such file."))
        for address, module in _ADDRESSES:
            if address.fullmatch(path):
                return shell(["main.js", module], self._facts(headers), indexed=path in _INDEXED)
        if "text/html" in headers.get("accept", "") and not self._has_route(scope):
            # A person has mistyped an address. The router says so, with a way back.
            lost = shell(["main.js"], self._facts(headers))
            lost.status_code = 404
            return lost
        return None

    def _has_route(self, scope: Scope) -> bool:
        return any(route.matches(scope)[0] is not Match.NONE for route in self._routes)

    def _facts(self, headers: Headers) -> dict[str, object]:
        # A script cannot see a cookie, and would have to be refused to learn of none.
        return {
            "pages": PAGES,
            "cookie": bool(self._cookies.read(headers, MEMBER)),
            "operator": bool(self._cookies.read(headers, OPERATOR)),
        }
