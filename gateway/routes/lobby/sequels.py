"""Matches that come of a game already played: a rematch, a fork, or the game itself, posted."""

from fastapi import FastAPI, Request, Response

from domain.lobby.posted import PostedGame
from domain.lobby.sequels import NewFork, Sitting
from gateway.exchange import IdempotencyKey, body_of, caller, match_id
from gateway.invitations import match_answer
from gateway.openapi import takes
from gateway.services import Services
from schemas.views import CreatedMatch


def add_routes(app: FastAPI, services: Services) -> None:
    @app.post(
        "/v1/matches/{id}/rematch",
        status_code=201,
        response_model=CreatedMatch,
        responses={200: {"model": CreatedMatch, "description": "It had been offered already."}},
        tags=["lobby"],
        openapi_extra=takes(Sitting, plain={}),
    )
    async def rematch(
        id: str, request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Offer the same terms again with the seats rotated, or accept if that is on offer."""
        asker, body = caller(request), await body_of(request)
        receipt = await services.lobby.sequels.rematch(match_id(id), asker, body, idempotency_key)
        update = receipt.update
        offered = update.match.terms.host == asker.id and (update.entries or receipt.repeat)
        return await match_answer(services, request, receipt, 201 if offered else 200)

    @app.post(
        "/v1/matches/{id}/fork",
        status_code=201,
        response_model=CreatedMatch,
        tags=["lobby"],
        openapi_extra=takes(NewFork, again={"at": 12}, alone={"at": 12, "seats": ["me", "me"]}),
    )
    async def fork(id: str, request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Play on, unrated, from any position of a finished match."""
        asker, body = caller(request), await body_of(request)
        receipt = await services.lobby.sequels.fork(match_id(id), asker, body, idempotency_key)
        return await match_answer(services, request, receipt)

    @app.post(
        "/v1/posted-games",
        status_code=201,
        response_model=CreatedMatch,
        tags=["lobby"],
        openapi_extra=takes(
            PostedGame,
            mate={"game": "chess", "moves": ["f3", "e5", "g4", "Qh4"]},
            resigned={"game": "gomoku", "moves": ["h8"], "ending": {"type": "resign", "seat": 1}},
        ),
    )
    async def post_game(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Record a game that was played at one screen. A refusal lists its `problems`."""
        poster, body = caller(request), await body_of(request)
        receipt = await services.lobby.posted.post(poster, body, idempotency_key)
        return await match_answer(services, request, receipt)
