"""The public entries of every match, in the order of the log."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import FastAPI, Query

from commands.store.event_store import PAGE, EventStore
from domain.refusals import Unavailable
from gateway.ndjson import NdjsonResponse, public_line
from gateway.services import Services
from schemas.stats import FeedQuery


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/feed", response_class=NdjsonResponse, status_code=200, tags=["analysts"])
    async def get_feed(query: Annotated[FeedQuery, Query()]) -> NdjsonResponse:
        """An entry to a line, each with its `position`, and then `{"end": POSITION}`.

        Ask again with that as `after`. You are level when `end` comes back unchanged.
        """
        await services.check_reachable(query.after)
        head = await services.store.position()
        return NdjsonResponse(_lines(services.store, query.after, head, query.limit))


async def _lines(store: EventStore, after: int, head: int, limit: int) -> AsyncIterator[bytes]:
    # The status has gone by now. If the store goes too, `end` still says how far the reader got.
    with suppress(Unavailable):
        while limit and after < head:
            batch = await store.batch(after, limit=min(limit, PAGE))
            lines = [
                public_line(logged, b"position", logged.position)
                for logged in batch.events
                if logged.kind == "match"
            ]
            after, limit = batch.through, limit - len(lines)
            yield b"".join(lines)
    yield b'{"end":%d}\n' % after
