"""The one HTML document, which every page starts from, and the policy that it runs under."""

from collections.abc import Sequence
from functools import cache
from html import escape
from string import Template

import orjson
from starlette.responses import HTMLResponse

from gateway.web.files import FOLDER, PREFIX, modules_needed_by

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " connect-src 'self'; base-uri 'none'; form-action 'none';"
    # With this, a browser refuses to parse any string as markup, whoever wrote it.
    " require-trusted-types-for 'script'; trusted-types 'none'"
)


def shell(
    modules: Sequence[str], facts: object, *, framed_by: Sequence[str] = (), indexed: bool = False
) -> HTMLResponse:
    """A document that runs the first of `modules`, which finds `facts` in `core/facts.js`."""
    preloads = "\n".join(
        f'<link rel="modulepreload" href="{PREFIX}{name}">' for name in modules_needed_by(*modules)
    )
    page = _template().substitute(
        entry=PREFIX + modules[0], preloads=preloads, facts=escape(orjson.dumps(facts).decode())
    )
    ancestors = " ".join(framed_by) or "'none'"
    headers = {
        "Content-Security-Policy": f"{_POLICY}; frame-ancestors {ancestors}",
        "Cache-Control": "no-store",
        # `no-referrer` would let a browser blank the `Origin` that guards the cookie.
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return HTMLResponse(page, headers=headers if indexed else headers | {"X-Robots-Tag": "noindex"})


@cache
def _template() -> Template:
    return Template((FOLDER / "shell.html").read_text("utf-8"))
