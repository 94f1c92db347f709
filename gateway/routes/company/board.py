"""The requests board."""

import asyncio
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.once import Once
from domain.forms import read_form
from domain.refusals import Forbidden
from domain.requests_board import Actor
from gateway.door import operator
from gateway.exchange import IdempotencyKey, answer, body_of, caller, id_in
from gateway.openapi import takes
from gateway.routes.company.lists import caught_up
from gateway.services import Services
from schemas.company import board as wire
from schemas.presenting import player_view
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    async def named(actor: Actor) -> Json:
        return {
            "player": None if actor.operator else player_view(await services.players.get(actor.id))
        }

    async def shown(id: str, reader: Actor) -> Json:
        held = await services.company.board.get(id)
        return {
            "id": id,
            "kind": held.kind,
            "title": held.title,
            "text": held.text,
            "asked_by": await named(held.asker),
            "priority": held.priority,
            "effort": held.effort,
            "status": held.stage,
            "claimed_by": held.claimant and await named(held.claimant),
            "claim_ends": held.claim_ends,
            "posted_at": held.posted_at,
            "moved_at": held.moved_at,
            "moves": held.moves_for(reader),
        }

    @app.get("/v1/requests", response_model=wire.RequestsPage, tags=["requests"])
    async def list_requests(
        query: Annotated[wire.RequestsQuery, Query()], request: Request
    ) -> Response:
        """The features, fixes and chores that have been asked for."""
        requests, reader = services.company.requests, _actor(request)
        position = await caught_up(services, requests, query)
        rows, cursor = await requests.page(services.read_database, query, services.now())
        items = await asyncio.gather(*(shown(row["id"], reader) for row in rows))
        return answer({"items": items, "next": cursor, "position": position})

    @app.post(
        "/v1/requests",
        status_code=201,
        response_model=wire.ChangedBoardRequest,
        tags=["requests"],
        openapi_extra=takes(
            wire.NewBoardRequest,
            feature={"kind": "feature", "title": "Add shogi", "text": "With handicaps, please."},
        ),
    )
    async def post_request(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Ask for a feature, a fix or a chore."""
        actor, body = _actor(request), await body_of(request)
        asked = read_form(wire.NewBoardRequest, body)
        once = Once(actor.id, idempotency_key, ["request", body])
        id, position = await services.company.board.post(actor, asked, once)
        location = {"Location": f"/v1/requests/{id}"}
        return answer(await shown(id, actor) | {"position": position}, 201, location)

    @app.get("/v1/requests/{id}", response_model=wire.BoardRequestView, tags=["requests"])
    async def get_request(id: str, request: Request) -> Response:
        """One request, with the moves that you may make."""
        return answer(await shown(id_in(id, "request"), _actor(request)))

    @app.patch(
        "/v1/requests/{id}",
        response_model=wire.ChangedBoardRequest,
        tags=["requests"],
        openapi_extra=takes(wire.Weighing, urgent={"priority": "high", "effort": "small"}),
    )
    async def weigh_request(id: str, request: Request) -> Response:
        """Change its priority or effort, as its asker, its claimant or the operator."""
        id, actor = id_in(id, "request"), _actor(request)
        asked = read_form(wire.Weighing, await body_of(request))
        position = await services.company.board.weigh(id, actor, asked)
        return answer(await shown(id, actor) | {"position": position})

    @app.post(
        "/v1/requests/{id}/moves",
        response_model=wire.ChangedBoardRequest,
        tags=["requests"],
        openapi_extra=takes(wire.BoardMove, claim={"to": "in_progress"}, finish={"to": "done"}),
    )
    async def move_request(id: str, request: Request) -> Response:
        """Claim it for six hours, finish it, drop it or open it again."""
        id, actor = id_in(id, "request"), _actor(request)
        asked = read_form(wire.BoardMove, await body_of(request))
        position = await services.company.board.move(id, actor, asked.to)
        return answer(await shown(id, actor) | {"position": position})


def _actor(request: Request) -> Actor:
    try:
        return Actor(operator(request), operator=True)
    except Forbidden:
        return Actor(caller(request).id)
