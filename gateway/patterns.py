"""Lists of routes, for what must know a request's route before the router has seen it."""

import re
from collections.abc import Iterable


def any_of(routes: Iterable[str]) -> re.Pattern[str]:
    """For routes that are written like `GET /v1/games/{slug}`."""
    return re.compile("|".join(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(r)) for r in routes))


def route_of(method: str, path: str) -> str:
    # The router takes HEAD for GET, and overlooks a newline at the end of a path.
    return f"{'GET' if method == 'HEAD' else method} {path}".removesuffix("\n")
