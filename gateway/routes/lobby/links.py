"""Where a link leads."""

from fastapi import FastAPI, Request, Response

from domain.forms import read_form
from domain.match.links import linked_seat
from domain.refusals import Conflict
from gateway.cookies import MEMBER
from gateway.exchange import answer, body_of, match_id
from gateway.openapi import takes
from gateway.routes.accounts.handing_over import read_sign_in, with_token
from gateway.services import Services
from schemas.lobby import ClaimedSeat, LinkClaim, LinkQuestion, LinkTerms
from schemas.presenting import player_view


def add_routes(app: FastAPI, services: Services) -> None:
    @app.post(
        "/v1/matches/{id}/link",
        response_model=LinkTerms,
        tags=["lobby"],
        openapi_extra=takes(LinkQuestion, holder={"link": "the token"}),
    )
    async def look_at_link(id: str, request: Request) -> Response:
        """The terms behind a link, for somebody who has yet to sign up. Nothing is spent."""
        asked = read_form(LinkQuestion, await body_of(request))
        match = await services.live.match(match_id(id))
        linked_seat(match, asked.link)
        terms = match.terms
        content = {
            "game": match.rules.slug,
            "settings": terms.settings.model_dump(mode="json"),
            "clock": terms.clock and terms.clock.model_dump(),
            "version": match.version,
        }
        return answer(content)

    @app.post(
        "/v1/matches/{id}/claim",
        status_code=201,
        response_model=ClaimedSeat,
        tags=["lobby"],
        openapi_extra=takes(LinkClaim, guest={"link": "the token"}),
    )
    async def claim_link(id: str, request: Request) -> Response:
        """Sign up as a guest and take a link's seat, both or neither. A member sends `join`."""
        asked = await read_sign_in(services.accounts, request, LinkClaim)
        if request.scope.get("player"):
            detail = 'You are signed in, so take the seat with {"type": "join", "link": LINK}.'
            raise Conflict("already_signed_in", detail)
        join = {"link": asked.link, "custody": asked.custody}
        guest, update = await services.lobby.guests.claim(match_id(id), asked.public_key, join)
        content = {
            "player": player_view(guest.player),
            "match": await services.view(update, guest.player.id),
            "position": guest.position,
        }
        return with_token(
            services.accounts, content, guest.secret, MEMBER if asked.cookie else None
        )
