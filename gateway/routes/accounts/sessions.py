"""Signing in by a key or by four words, and signing out."""

from functools import partial

from fastapi import FastAPI, Request, Response

from commands.accounts.device_keys import Proof
from domain.accounts.words import WORDS
from domain.forms import read_form
from gateway.cookies import MEMBER, OPERATOR
from gateway.door import token_of
from gateway.exchange import NO_STORE, answer, body_of
from gateway.openapi import takes
from gateway.routes.accounts.handing_over import read_sign_in, signed_in_answer
from gateway.services import Services
from schemas import signing_in as wire
from schemas.views import SignedUp

SOME_PROOF = {"public_key": "ab" * 32, "challenge": "cd" * 32, "sig": "ef" * 64}
_SOME_ID = "00000000-0000-4000-8000-000000000001"
_SOME_WORDS = {"name": "player one", "words": ["acorn", "banjo", "comet", "daisy"]}


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts
    signs_in = partial(app.post, status_code=201, response_model=SignedUp, tags=["signing in"])

    @app.post(
        "/v1/challenges",
        status_code=201,
        response_model=wire.ChallengeView,
        tags=["signing in"],
        openapi_extra=takes(wire.NoFields, empty={}),
    )
    async def get_challenge(request: Request) -> Response:
        """Something for a key to sign. It is good once, for ten minutes."""
        read_form(wire.NoFields, await body_of(request))
        challenge, expires_at = await accounts.device_keys.challenge()
        return answer({"challenge": challenge, "expires_at": expires_at}, 201, NO_STORE)

    @signs_in(
        "/v1/sessions/key",
        openapi_extra=takes(wire.KeySignIn, with_your_own={"player": _SOME_ID, **SOME_PROOF}),
    )
    async def sign_in_by_key(request: Request) -> Response:
        """Sign in with a key that the player has. The new token takes seats with that key."""
        asked = await read_sign_in(accounts, request, wire.KeySignIn)
        proof = Proof(asked.public_key, asked.challenge, asked.sig)
        signed_in = await accounts.device_keys.sign_in(asked.player, proof)
        return signed_in_answer(accounts, signed_in, cookie=asked.cookie)

    @app.get("/v1/words", response_model=wire.WordList, tags=["signing in"])
    async def list_words() -> Response:
        """Every word that an invite or a member's four words can hold, to tap from."""
        return answer({"items": WORDS, "next": None})

    @signs_in(
        "/v1/sessions/four-words",
        openapi_extra=takes(wire.FourWordSignIn, with_your_own=_SOME_WORDS),
    )
    async def sign_in_by_four_words(request: Request) -> Response:
        """Sign in on another device."""
        asked = await read_sign_in(accounts, request, wire.FourWordSignIn)
        signed_in = await accounts.four_words.sign_in(asked.name, asked.words)
        return signed_in_answer(accounts, signed_in, cookie=asked.cookie)

    @signs_in(
        "/v1/sessions/seat",
        openapi_extra=takes(wire.SeatSignIn, with_your_own={"match": _SOME_ID, **_SOME_WORDS}),
    )
    async def borrow_seat(request: Request) -> Response:
        """Get a token for one's seat in one match. Whoever owns the device stays signed in."""
        asked = read_form(wire.SeatSignIn, await body_of(request))
        signed_in = await accounts.four_words.borrow_seat(asked.name, asked.words, asked.match)
        return signed_in_answer(accounts, signed_in, cookie=False)

    @app.delete(
        "/v1/operator/session",
        name="sign_out_as_operator",
        response_model=wire.AccountChanged,
        tags=["operator"],
    )
    @app.delete("/v1/session", response_model=wire.AccountChanged, tags=["signing in"])
    async def sign_out(request: Request) -> Response:
        """Revoke the token that asks, and drop the cookie that held it."""
        token = token_of(request)
        await accounts.visitors.sign_out(token)
        response = answer({"position": await services.store.position()})
        if request.scope["by_cookie"]:
            accounts.cookies.set(response, OPERATOR if token.kind == "operator" else MEMBER, None)
        return response
