"""The page at `/docs`: Swagger UI, from the files of an installed package."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from fastapi.openapi.docs import get_swagger_ui_html
from starlette.responses import Response

from gateway.packed import Packed

_SCRIPT, _STYLES = "swagger-ui-bundle.js", "swagger-ui.css"
MEDIA_TYPES = {_SCRIPT: "text/javascript", _STYLES: "text/css"}


def api_page() -> Response:
    page = get_swagger_ui_html(
        openapi_url="/openapi.json",
        title="Scoresheet's API",
        swagger_js_url=f"/docs/{_SCRIPT}",
        swagger_css_url=f"/docs/{_STYLES}",
        swagger_favicon_url="/static/icon.svg",
        swagger_ui_parameters={"validatorUrl": None},
    )
    (starter,) = re.findall(rb"<script>(.*?)</script>", page.body, re.DOTALL)
    # Its buttons act with the reader's cookie, so nothing may frame it.
    page.headers["Content-Security-Policy"] = (
        "default-src 'none';"
        f" script-src 'self' 'sha256-{b64encode(sha256(starter).digest()).decode()}';"
        " style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self';"
        " base-uri 'none'; frame-ancestors 'none'"
    )
    return page


@cache
def api_page_file(name: str) -> Packed:
    return Packed((files("fastapi_swagger.resources") / name).read_bytes(), MEDIA_TYPES[name])
