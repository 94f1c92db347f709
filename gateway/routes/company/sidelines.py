"""Reactions during a match, and applause and verdicts after it."""

from collections import Counter
from dataclasses import asdict
from typing import get_args

from fastapi import FastAPI, Request, Response

from commands.once import Once
from domain.applause import APPLAUSE, MARKS, Mark
from domain.forms import read_form
from domain.reactions import FLOAT_MS, PHRASES, Emoji, Reaction
from gateway.exchange import IdempotencyKey, answer, body_of, caller, match_id
from gateway.openapi import takes
from gateway.services import Services
from schemas.company import reactions as wire


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/reactions", response_model=wire.ReactionChoices, tags=["reactions"])
    async def list_reaction_choices() -> Response:
        """The emoji, the one-tap phrases and the marks of applause."""
        phrases = [{"name": name, **phrase._asdict()} for name, phrase in PHRASES.items()]
        return answer(
            {"emoji": get_args(Emoji), "phrases": phrases, "applause": MARKS, "float_ms": FLOAT_MS}
        )

    @app.post(
        "/v1/matches/{id}/reactions",
        status_code=201,
        response_model=wire.SentReaction,
        tags=["reactions"],
        openapi_extra=takes(
            wire.NewReaction,
            emoji={"emoji": "👏"},
            with_words={"emoji": "😮", "message": "I did not see that coming.", "move": 12},
            phrase={"phrase": "no_hurry"},
        ),
    )
    async def send_reaction(
        id: str, request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """React to a move, from a seat. Everybody who watches the match is told."""
        match, player = match_id(id), caller(request).id
        asked = read_form(wire.NewReaction, await body_of(request)).model_dump()
        once = Once(player, idempotency_key, ["reaction", match, asked])
        sidelines = services.company.sidelines
        sent, position = await sidelines.react(match, player, Reaction(**asked), once)
        return answer(sent | {"position": position}, 201)

    @app.get("/v1/matches/{id}/reactions", response_model=wire.ReactionLog, tags=["reactions"])
    async def list_reactions(id: str) -> Response:
        """The latest 30, the oldest first."""
        latest = await services.company.sidelines.latest(match_id(id))
        return answer({"items": latest, "next": None})

    async def applause_of(match: str, reader: str) -> Response:
        stream = await services.streams.load(APPLAUSE, match)
        counts = dict.fromkeys(MARKS, 0) | Counter(stream.state.values())
        yours = stream.state.get(reader)
        return answer({"counts": counts, "yours": yours, "position": stream.position})

    async def applaud(id: str, request: Request, mark: Mark | None) -> Response:
        await services.company.sidelines.applaud(match_id(id), caller(request).id, mark)
        return await applause_of(match_id(id), caller(request).id)

    @app.get("/v1/matches/{id}/applause", response_model=wire.ApplauseView, tags=["reactions"])
    async def get_applause(id: str, request: Request) -> Response:
        """How many have given each mark, and which is yours."""
        await services.live.current(match_id(id))
        return await applause_of(match_id(id), caller(request).id)

    @app.put(
        "/v1/matches/{id}/applause",
        response_model=wire.ApplauseView,
        tags=["reactions"],
        openapi_extra=takes(wire.NewApplause, blossom={"emoji": "🌸"}),
    )
    async def give_applause(id: str, request: Request) -> Response:
        """Applaud a finished match, in place of any mark that you gave it before."""
        return await applaud(id, request, read_form(wire.NewApplause, await body_of(request)).emoji)

    @app.delete("/v1/matches/{id}/applause", response_model=wire.ApplauseView, tags=["reactions"])
    async def withdraw_applause(id: str, request: Request) -> Response:
        """Take your mark back."""
        return await applaud(id, request, None)

    @app.get("/v1/matches/{id}/opinion", response_model=wire.OpinionView, tags=["reactions"])
    async def get_opinion(id: str, request: Request) -> Response:
        """Your private verdict on a match of your own, and whether you have hidden it."""
        opinion = await services.company.sidelines.opinion(match_id(id), caller(request).id)
        return answer(asdict(opinion))

    @app.patch(
        "/v1/matches/{id}/opinion",
        response_model=wire.ChangedOpinion,
        tags=["reactions"],
        openapi_extra=takes(wire.OpinionChange, pleased={"verdict": "up"}, hide={"hidden": True}),
    )
    async def change_opinion(id: str, request: Request) -> Response:
        """Judge a finished match of your own, or hide it from your page."""
        asked = read_form(wire.OpinionChange, await body_of(request))
        opinion, position = await services.company.sidelines.change_opinion(
            match_id(id), caller(request).id, **asked.model_dump(exclude_unset=True)
        )
        return answer(asdict(opinion) | {"position": position})
