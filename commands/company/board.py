"""Posting, weighing and moving what is on the requests board."""

from collections.abc import Callable, Sequence
from uuid import uuid4

from commands.once import Once
from commands.streams import Changes, Streams
from commands.wall_clock import Now
from domain.events import Event
from domain.refusals import NotFound, quoted
from domain.requests_board import (
    BOARD_REQUEST,
    Actor,
    BoardRequest,
    RequestPosted,
    Stage,
    move_request,
    weigh_request,
)
from domain.texts import clean_text
from schemas.company.board import NewBoardRequest, Weighing


class Board:
    def __init__(self, streams: Streams, now: Now) -> None:
        self._streams = streams
        self._now = now

    async def get(self, id: str) -> BoardRequest:
        return _found((await self._streams.load(BOARD_REQUEST, id)).state, id).as_of(self._now())

    async def post(self, actor: Actor, asked: NewBoardRequest, once: Once) -> tuple[str, int]:
        id = str(uuid4())
        posted = RequestPosted(
            by=actor.id,
            by_operator=actor.operator,
            kind=asked.kind,
            title=clean_text(asked.title, "title", one_line=True),
            text=asked.text.strip() and clean_text(asked.text, "text"),
            priority=asked.priority,
            effort=asked.effort,
        )

        async def decide(changes: Changes) -> str:
            if earlier := await once.earlier(self._streams):
                return earlier[0]
            changes.add(await self._streams.load(BOARD_REQUEST, id), posted)
            once.note(changes, id)
            return id

        return await self._streams.commit(decide)

    async def move(self, id: str, actor: Actor, to: Stage) -> int:
        return await self._amend(id, lambda request: [move_request(request, actor, to)])

    async def weigh(self, id: str, actor: Actor, asked: Weighing) -> int:
        def events(request: BoardRequest) -> list[Event]:
            given = asked.model_fields_set
            priority = asked.priority if "priority" in given else request.priority
            effort = asked.effort if "effort" in given else request.effort
            return weigh_request(request, actor, priority, effort)

        return await self._amend(id, events)

    async def _amend(self, id: str, events: Callable[[BoardRequest], Sequence[Event]]) -> int:
        return await self._streams.amend(
            BOARD_REQUEST, id, lambda request, now: events(_found(request, id).as_of(now))
        )


def _found(request: BoardRequest | None, id: str) -> BoardRequest:
    if request is None:
        raise NotFound("unknown_request", f"The board has no request {quoted(id)}.")
    return request
