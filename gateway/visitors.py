"""Stands just inside the door, and notes who has come by."""

from starlette.types import ASGIApp, Receive, Scope, Send

from gateway.services import Services


class NoteVisitors:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._visits = services.progress.visits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if player := scope.get("player"):
            self._visits.note(player.id)
        await self._app(scope, receive, send)
