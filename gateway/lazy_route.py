"""A route that FastAPI sets up only when it is first needed.

Working out every route's parameters and models is a fifth of the time to start a gateway.
"""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from fastapi.routing import APIRoute
from starlette.routing import BaseRoute, Match, compile_path
from starlette.types import Scope


class LazyRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self._set_up: Callable[[], None] | None = partial(
            super().__init__, path, endpoint, **options
        )
        self.path_regex = compile_path(path)[0]

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if self._set_up and not scope.get("root_path") and not self.path_regex.match(scope["path"]):
            return Match.NONE, {}
        return super().matches(scope)

    def set_up(self) -> bool:
        """Whether there was anything left to do."""
        set_up, self._set_up = self._set_up, None
        if set_up:
            set_up()
        return set_up is not None

    def __getattr__(self, name: str) -> Any:
        """Python calls this only for an attribute that is missing."""
        self.set_up()
        return object.__getattribute__(self, name)


async def set_up_all(routes: Iterable[BaseRoute]) -> None:
    """Do this before a thread reads them, or a request could meet one that is half set up."""
    for route in routes:
        if isinstance(route, LazyRoute) and route.set_up():
            await asyncio.sleep(0)
