"""The signed checkpoints of the log, and what it takes to hold the server to them."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import FastAPI, Query, Response
from fastapi.responses import PlainTextResponse

from commands.checkpoints.published import Checkpoints
from commands.store.event_store import PAGE
from domain.checkpoints import LOG_FORMAT
from domain.refusals import Refused, Unavailable
from gateway.exchange import answer
from gateway.ndjson import NdjsonResponse, in_ascii, public_line
from gateway.services import Services
from schemas.checkpoints import (
    CheckpointList,
    CheckpointsQuery,
    ConsistencyQuery,
    InclusionProof,
    InclusionQuery,
    LeafList,
    LeavesQuery,
)
from schemas.views import ConsistencyProof
from scoresheet.record.checkpoint import Checkpoint


def add_routes(app: FastAPI, services: Services) -> None:
    async def published_size(asked: int | None) -> int:
        latest = (await services.checkpoints.current()).size
        if asked and asked > latest:
            raise _beyond(f"No checkpoint has size {asked}", latest)
        return asked or latest

    @app.get("/v1/checkpoints", response_model=CheckpointList, tags=["records"])
    async def list_checkpoints(query: Annotated[CheckpointsQuery, Query()]) -> Response:
        """Every checkpoint that has been published."""
        page = await services.checkpoints.before(query.cursor, query.limit)
        items = [
            {"size": made.size, "root": made.root.hex(), "at": at, "note": made.note}
            for _, at, made in page
        ]
        oldest = page[-1].number if page else 1
        return answer({"items": items, "next": str(oldest) if oldest > 1 else None})

    @app.get("/v1/checkpoints/latest", response_class=PlainTextResponse, tags=["records"])
    async def get_latest_checkpoint() -> Response:
        """As a C2SP signed note. Keep one, and the server can no longer change what it covers."""
        note = (await services.checkpoints.current()).note
        return PlainTextResponse(note, headers={"Cache-Control": "no-cache"})

    @app.get("/v1/checkpoints/leaves", response_model=LeafList, tags=["records"])
    async def list_leaves(query: Annotated[LeavesQuery, Query()]) -> Response:
        """The leaves that the latest checkpoint covers, numbered from 0."""
        last = await services.checkpoints.latest()
        size = last.checkpoint.size if last else 0
        run = range(query.cursor, min(size, query.cursor + query.limit))
        leaves = await services.checkpoints.tree.leaves(run)
        items = [{"index": leaf.number, "hash": leaf.hash} for leaf in leaves]
        return answer({"items": items, "next": str(run.stop) if run.stop < size else None})

    @app.get("/v1/checkpoints/inclusion", response_model=InclusionProof, tags=["records"])
    async def prove_inclusion(query: Annotated[InclusionQuery, Query()]) -> Response:
        """Proof that a leaf is in the tree of some size."""
        size = await published_size(query.size)
        if query.index >= size:
            raise _beyond(f"There is no leaf {query.index}", size)
        hashes = await services.checkpoints.inclusion(query.index, size)
        return answer({"index": query.index, "size": size, "hashes": hashes})

    @app.get("/v1/checkpoints/consistency", response_model=ConsistencyProof, tags=["records"])
    async def prove_consistency(query: Annotated[ConsistencyQuery, Query()]) -> Response:
        """Proof that the tree of one size only added leaves to that of a smaller one."""
        size = await published_size(query.size)
        if query.old_size > size:
            raise _beyond(f"`from` cannot be {query.old_size}", size)
        return answer(await services.checkpoints.consistency(query.old_size, size))

    @app.get("/v1/log", response_class=NdjsonResponse, status_code=200, tags=["records"])
    async def get_log() -> NdjsonResponse:
        """The latest checkpoint and the event behind each leaf, for `scoresheet verify --log`."""
        lines = _lines(services.checkpoints, await services.checkpoints.current())
        download = {"Content-Disposition": 'attachment; filename="log.ndjson"'}
        return NdjsonResponse(lines, headers=download)


async def _lines(checkpoints: Checkpoints, latest: Checkpoint) -> AsyncIterator[bytes]:
    yield in_ascii({"format": LOG_FORMAT, "checkpoint": latest.note}) + b"\n"
    # The status has gone by now. If the store goes too, the size shows that lines are missing.
    with suppress(Unavailable):
        for start in range(0, latest.size, PAGE):
            endings = await checkpoints.endings(range(start, min(latest.size, start + PAGE)))
            yield b"".join(
                public_line(logged, b"index", index) for index, logged in enumerate(endings, start)
            )


def _beyond(what: str, size: int) -> Refused:
    return Refused("beyond_tree", f"{what}: the tree has {size:,} leaves.", size=size)
