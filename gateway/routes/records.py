"""What an auditor needs: a match's entries, its record file, and the server's keys."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from domain.record.entry import RECORD_FORMAT
from domain.record.opening import shown
from gateway.exchange import answer, caller, match_id
from gateway.ndjson import in_ascii
from gateway.services import Services, entries_for
from schemas.checkpoints import RecordQuery
from schemas.queries import EventsQuery
from schemas.views import EntryList, KeyList, RecordFile


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/matches/{id}/events", response_model=EntryList, tags=["records"])
    async def list_events(
        id: str, query: Annotated[EventsQuery, Query()], request: Request
    ) -> Response:
        """A match's entries after a version, with the sealed parts that the caller may see."""
        live = await services.live.current(match_id(id))
        after, head = max(query.after, query.cursor or 0), live.sheet.version
        last = min(head, after + query.limit)
        entries = await live.entries(after, last - after) if after < last else []
        items = entries_for(live.now(entries), caller(request).id, services.now())
        return answer({"items": items, "next": str(last) if last < head else None})

    @app.get("/v1/matches/{id}/record", response_model=RecordFile, tags=["records"])
    async def get_record(
        id: str, query: Annotated[RecordQuery, Query()], request: Request
    ) -> Response:
        """The whole record, as a file for `scoresheet verify`."""
        live = await services.live.current(match_id(id))
        match, reader, now = live.sheet.match, caller(request).id, services.now()
        entries = await live.entries_through(match.version)
        lines = [shown(entry, match, reader, now) for entry in entries]
        proof = match.outcome and await services.checkpoints.proof_of(match.id, query.checkpoint)
        # An entry to a line, so that a record can be read, searched and compared as text.
        content = b'{"format":"%b","entries":[\n%b\n]%b}\n' % (
            RECORD_FORMAT.encode(),
            b",\n".join(lines),
            b',\n"proof":' + in_ascii(proof) if proof else b"",
        )
        download = {"Content-Disposition": f'attachment; filename="{match.id}.json"'}
        return Response(content, headers=download, media_type="application/json")

    @app.get("/v1/keys", response_model=KeyList, tags=["records"])
    async def list_keys() -> Response:
        """The keys that sign this server's records. Keep a copy from before any dispute."""
        return answer({"items": await services.keys.all(), "next": None})
