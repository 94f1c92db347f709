"""Envelopes from a mesh client, and its inbox."""

from dataclasses import asdict
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from domain.members import BOT_PLAYERS, Player
from gateway.exchange import answer, bytes_of, caller, player_id
from gateway.lrgp.envelope import MAX_BYTES, unpack
from gateway.lrgp.inbox import read_cursor
from gateway.rates.table import START
from gateway.services import Services
from schemas.lrgp import EnvelopeAnswer, InboxPage
from schemas.queries import PageQuery

_EXAMPLE = (
    "85a161a57474742e31a163a96368616c6c656e6765"
    "a173b035633033653565653762303734623037a17080a16ec4088b07000000000b07"
)
_BODY = {
    "description": f"The bytes themselves. In hex, this is a challenge to `ttt.1`: `{_EXAMPLE}`",
    "required": True,
    # The second is for tools that can send bytes, but know no MessagePack.
    "content": {
        media_type: {"schema": {"type": "string", "format": "binary", "maxLength": MAX_BYTES}}
        for media_type in ("application/msgpack", "application/octet-stream")
    },
}


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/lrgp/inbox", response_model=InboxPage, tags=["lrgp"])
    async def read_lrgp_inbox(query: Annotated[PageQuery, Query()], request: Request) -> Response:
        """What your opponents have done, as envelopes, and your errors. Reading removes nothing."""
        me, lrgp, after = caller(request).id, services.lrgp, read_cursor(query.cursor)
        await services.check_reachable(query.min_position)
        await lrgp.offers.note(me)
        if not query.min_position:
            await lrgp.inbox.try_to_level()
        position = await lrgp.inbox.position(query.min_position)
        items, through = await lrgp.inbox.page(me, after, query.limit)
        cursor = str(through) if items else None
        return answer({"items": items, "next": cursor, "position": position})

    @app.post(
        "/v1/lrgp/{peer}",
        status_code=202,
        response_model=EnvelopeAnswer,
        tags=["lrgp"],
        openapi_extra={"requestBody": _BODY},
    )
    async def send_lrgp_envelope(peer: str, request: Request) -> Response:
        """Send one packed LRGP envelope to a player or a bot. Any `error` comes to your inbox."""
        me, envelope = caller(request), unpack(await bytes_of(request, MAX_BYTES))
        addressee = await _addressee(services, peer)
        if envelope.command == "challenge":
            await services.accounts.limiter.count(START, me.id)
        await services.lrgp.offers.note(me.id)
        verdict, position = await services.lrgp.receiver.take(me, addressee, envelope)
        return answer({**asdict(verdict), "position": position}, 202)


async def _addressee(services: Services, peer: str) -> Player:
    by_slug = (bot for bot in BOT_PLAYERS.values() if bot.bot == peer)
    return next(by_slug, None) or await services.players.get(player_id(peer))
