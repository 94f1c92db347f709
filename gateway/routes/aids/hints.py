"""Hints, gifts of them, and advice from the opponent. Each route answers with how they stand."""

from fastapi import FastAPI, Request, Response

from commands.once import Once
from domain.aids.hints import HELP
from domain.forms import read_form
from domain.match.state import Match
from gateway.exchange import IdempotencyKey, answer, body_of, caller, match_id
from gateway.openapi import takes
from gateway.services import Services
from schemas.aids import AboutThisTurn, Advice, Gift, HintsView
from schemas.presenting_aids import hints_view


def add_routes(app: FastAPI, services: Services) -> None:
    async def match_of(id: str) -> Match:
        return await services.aids.match_for(match_id(id), "hints")

    async def standing(match: Match, request: Request) -> Response:
        stream = await services.streams.load(HELP, match.id)
        return answer(hints_view(match, stream.state, caller(request).id, stream.position))

    @app.get("/v1/matches/{id}/hints", response_model=HintsView, tags=["aids"])
    async def get_hints(id: str, request: Request) -> Response:
        """The hints that each seat has left, and any suggestion for this turn."""
        return await standing(await match_of(id), request)

    @app.post(
        "/v1/matches/{id}/hints",
        response_model=HintsView,
        tags=["aids"],
        openapi_extra=takes(AboutThisTurn, on_my_turn={"expect": 4}),
    )
    async def take_hint(id: str, request: Request) -> Response:
        """Spend a hint on your turn. Asking again on the same turn is free."""
        asked, match = read_form(AboutThisTurn, await body_of(request)), await match_of(id)
        await services.aids.hints.take(match, caller(request).id, asked.expect)
        return await standing(match, request)

    @app.post(
        "/v1/matches/{id}/hints/gifts",
        response_model=HintsView,
        tags=["aids"],
        openapi_extra=takes(Gift, to_my_opponent={}),
    )
    async def give_hint(
        id: str, request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Give one of your hints to your opponent."""
        asked, match = read_form(Gift, await body_of(request)), await match_of(id)
        player = caller(request).id
        once = Once(player, idempotency_key, ["gift", match.id, asked.seat])
        await services.aids.hints.give(match, player, asked.seat, once)
        return await standing(match, request)

    @app.post(
        "/v1/matches/{id}/advice-requests",
        response_model=HintsView,
        tags=["aids"],
        openapi_extra=takes(AboutThisTurn, on_my_turn={"expect": 4}),
    )
    async def ask_advice(id: str, request: Request) -> Response:
        """On your turn, ask your opponent to suggest a move. It is free, and binds nobody."""
        asked, match = read_form(AboutThisTurn, await body_of(request)), await match_of(id)
        await services.aids.hints.ask(match, caller(request).id, asked.expect)
        return await standing(match, request)

    @app.post(
        "/v1/matches/{id}/advice",
        response_model=HintsView,
        tags=["aids"],
        openapi_extra=takes(Advice, the_centre={"move": "h8"}),
    )
    async def give_advice(id: str, request: Request) -> Response:
        """Suggest a move to an opponent who has asked."""
        asked, match = read_form(Advice, await body_of(request)), await match_of(id)
        await services.aids.hints.advise(match, caller(request).id, asked.move, asked.expect)
        return await standing(match, request)
