"""Where a link leads."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from fastapi import FastAPI, Response

from gateway.services import Services


def add_routes(app: FastAPI, services: Services) -> None:
    page = files("gateway").joinpath("data/join.html").read_text("utf-8")
    headers = {
        "Content-Security-Policy": (
            f"default-src 'none'; script-src {_hash_of('script', page)};"
            f" style-src {_hash_of('style', page)}; base-uri 'none'; form-action 'none';"
            " frame-ancestors 'none'"
        ),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
    }

    @app.get("/join", include_in_schema=False)
    async def join_page() -> Response:
        return Response(page, headers=headers, media_type="text/html")


def _hash_of(element: str, page: str) -> str:
    (content,) = re.findall(f"<{element}>(.*?)</{element}>", page, re.DOTALL)
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
