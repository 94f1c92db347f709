"""Records from other sites."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.once import Once
from domain.forms import read_form
from domain.kept_records import KeptRecord, Snapshot
from gateway.door import operator
from gateway.exchange import IdempotencyKey, answer, body_of, id_in, player_id
from gateway.openapi import takes
from gateway.services import Services
from projections.careers import ANYONE
from schemas import kept_records as wire
from scoresheet.record.canonical import Json

_SOURCE = {
    "site": "The Old Board Room",
    "joined": "2009-03-01",
    "last_active": "2015-06-30",
    "classes": [{"kind": "ordinary", "won": 70, "lost": 40, "drawn": 2}],
    "games": [{"game": "Gomoku", "won": 61, "lost": 30}],
}
_TAKES = takes(KeptRecord, standing_alone={"name": "player one", "sources": [_SOURCE]})
_TAGS: Json = {"tags": ["kept records"]}


def add_routes(app: FastAPI, services: Services) -> None:
    async def shown(id: str, snapshot: Snapshot) -> Json:
        member = snapshot.record.member
        return wire.kept_record_view(
            id, snapshot, await services.players.get(member) if member else None
        )

    async def current(id: str) -> Json:
        return await shown(id, await services.progress.kept_records.get(id))

    @app.get("/v1/players/{id}/records", response_model=wire.PlayerRecords, **_TAGS)
    async def get_player_records(
        id: str, query: Annotated[wire.PlayerRecordsQuery, Query()]
    ) -> Response:
        """A player's games here, their record from other sites, and the two added up."""
        player = await services.players.get(player_id(id))
        await services.check_reachable(query.min_position)
        career = await services.standings.careers.totals(player.id, ANYONE, query.min_position)
        combined = here = {name: career[name] for name in wire.KeptTotals.model_fields}
        elsewhere = None
        if not query.here_only and (
            kept := await services.progress.kept_records.of_member(player.id)
        ):
            elsewhere = await shown(*kept)
            combined = {name: here[name] + elsewhere["totals"][name] for name in here}
        figures = {"here": here, "elsewhere": elsewhere, "combined": combined}
        return answer(figures | {"position": career["position"]})

    @app.get("/v1/kept-records", response_model=wire.KeptRecordPage, **_TAGS)
    async def list_kept_records(query: Annotated[wire.KeptListQuery, Query()]) -> Response:
        """Every record from other sites."""
        await services.check_reachable(query.min_position)
        records, cursor, position = await services.progress.kept_list.page(
            services.read_database, query
        )
        items = [await shown(*record) for record in records.items()]
        return answer({"items": items, "next": cursor, "position": position})

    @app.get("/v1/kept-records/{id}", response_model=wire.KeptRecordView, **_TAGS)
    async def get_kept_record(id: str) -> Response:
        """One record from other sites."""
        return answer(await current(id_in(id, "record")))

    @app.post(
        "/v1/operator/kept-records",
        status_code=201,
        response_model=wire.KeptRecordWritten,
        openapi_extra=_TAKES,
        **_TAGS,
    )
    async def enter_kept_record(
        request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Enter one person's record from other sites. A member is paid its XP, for good."""
        by, body = operator(request), await body_of(request)
        asked = read_form(KeptRecord, body)
        once = Once(by, idempotency_key, ["kept-records", body])
        id, position = await services.progress.kept_records.enter(by, asked, once)
        return answer(await current(id) | {"position": position}, 201)

    @app.put(
        "/v1/operator/kept-records/{id}",
        response_model=wire.KeptRecordWritten,
        openapi_extra=_TAKES,
        **_TAGS,
    )
    async def replace_kept_record(id: str, request: Request) -> Response:
        """Replace a record whole. Its member is paid only what it is now worth beyond the last."""
        by, id = operator(request), id_in(id, "record")
        asked = read_form(KeptRecord, await body_of(request))
        position = await services.progress.kept_records.replace(by, id, asked)
        return answer(await current(id) | {"position": position})

    @app.delete("/v1/operator/kept-records/{id}", response_model=wire.KeptRecordRemoved, **_TAGS)
    async def remove_kept_record(id: str, request: Request) -> Response:
        """Remove a record. The XP that it paid stays."""
        by = operator(request)
        return answer(
            {"position": await services.progress.kept_records.remove(by, id_in(id, "record"))}
        )
