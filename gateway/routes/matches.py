"""Creating, playing and looking at matches."""

from typing import Annotated, Literal

from fastapi import FastAPI, Query, Request, Response

from domain.commands import Command
from domain.match.commands import NewMatch
from domain.refusals import Forbidden
from gateway.exchange import IdempotencyKey, answer, body_of, caller, match_id
from gateway.invitations import match_answer, view_with_links
from gateway.openapi import takes
from gateway.services import Services, entries_for
from schemas.presenting import for_one_seat
from schemas.queries import MatchQuery
from schemas.views import CommandAnswer, CreatedMatch, MatchView

_Fit = Annotated[
    Literal["mesh"] | None,
    Query(description="An offer to a player on the mesh then gets terms that their client keeps."),
]


def add_routes(app: FastAPI, services: Services) -> None:
    @app.post(
        "/v1/matches/{id}/commands",
        response_model=CommandAnswer,
        tags=["matches"],
        openapi_extra=takes(
            Command,
            move={"id": "white-1", "expect": 4, "type": "move", "move": "e2e4"},
            join={"type": "join"},
            roll={"expect": 9, "type": "roll"},
            change_terms={"type": "change_terms", "clock": "rapid", "resigning": False},
            resign={"type": "resign"},
        ),
    )
    async def send_command(id: str, request: Request) -> Response:
        """Carry out a command. The answer comes once its events are safely on disk."""
        player = caller(request)
        receipt = await services.matches.send(match_id(id), player, await body_of(request))
        return answer(
            {
                "version": receipt.version,
                "position": receipt.position,
                "entries": entries_for(receipt.update, player.id),
                "match": await view_with_links(services, request, receipt),
            }
        )

    @app.post(
        "/v1/matches",
        status_code=201,
        response_model=CreatedMatch,
        tags=["matches"],
        openapi_extra=takes(
            NewMatch,
            open_seat={"game": "chess"},
            one_device={"game": "tic-tac-toe", "seats": ["me", "me"]},
            by_link={"game": "backgammon", "settings": {"length": 5}, "seats": ["me", "link"]},
            with_a_clock={
                "game": "gomoku",
                "clock": {"kind": "increment", "reserve_ms": 300000, "increment_ms": 3000},
            },
        ),
    )
    async def create_match(
        request: Request, idempotency_key: IdempotencyKey = None, fit: _Fit = None
    ) -> Response:
        """Create a match. It starts by itself once every seat is taken."""
        host = caller(request)
        create = services.lrgp.offers.create if fit else services.matches.create
        receipt = await create(host, await body_of(request), idempotency_key)
        return await match_answer(services, request, receipt)

    @app.get("/v1/matches/{id}", response_model=MatchView, tags=["matches"])
    async def get_match(
        id: str, query: Annotated[MatchQuery, Query()], request: Request
    ) -> Response:
        """A match as the caller may see it. It holds every command that has been acknowledged."""
        if query.min_position:
            await services.check_reachable(query.min_position)
            await services.standings.wait_for(query.min_position)
        update, reader = await services.matches.as_it_stands(match_id(id)), caller(request).id
        if query.at is not None:
            now = update.match
            if objection := now.rules.objection_to_looking_back(now.state, now.seats_of(reader)):
                raise objection
            update = await services.live.as_it_was(now.id, query.at)
        view = await services.view(update, reader, as_then=query.at is not None)
        if query.seat is None or view["you"] == [query.seat]:
            return answer(view)
        if query.seat not in view["you"]:
            raise Forbidden("not_your_seat", f"Seat {query.seat} is not yours.")
        return answer(for_one_seat(view, update.match, query.seat))
