"""A route that FastAPI sets up only when it is first needed.

Working out every route's parameters and models is a fifth of the time to start a gateway.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi.routing import APIRoute
from starlette.routing import Match, compile_path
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

    def __getattr__(self, name: str) -> Any:
        """Python calls this only for an attribute that is missing."""
        set_up, self._set_up = self._set_up, None
        if set_up:
            set_up()
        return object.__getattribute__(self, name)
