"""Invites: members', the operator's, and asking for one."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.accounts.invites import NewInvite
from commands.once import Once
from domain.accounts.invites import Invite
from domain.forms import read_form
from gateway.door import operator
from gateway.exchange import NO_STORE, IdempotencyKey, answer, body_of, caller, id_in
from gateway.openapi import takes
from gateway.services import Services
from projections.invites import SORTS
from projections.paging import Paging
from schemas import operating as wire
from schemas.signing_in import AccountChanged
from scoresheet.record.canonical import Json

_Query = Annotated[wire.InviteQuery, Query()]


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts

    async def page(query: wire.InviteQuery, member: str | None) -> Response:
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        await services.check_reachable(query.min_position)
        position = await services.read_database.wait_for(accounts.invite_list, query.min_position)
        invites, cursor = await accounts.invite_list.page(services.read_database, paging, member)
        items = [_view(invite, services.now()) for invite in invites]
        return answer({"items": items, "next": cursor, "position": position})

    async def hand_over(made: NewInvite, mail_to: str | None, host: str) -> Response:
        if mail_to is not None and made.code:
            await accounts.invite_mail.invite(made, mail_to, host)
        secret = {"code": made.code, "position": made.position}
        return answer(_view(made.invite, services.now()) | secret, 201, NO_STORE)

    @app.post(
        "/v1/me/invites",
        status_code=201,
        response_model=wire.MadeInvite,
        tags=["invites"],
        openapi_extra=takes(wire.MemberInvite, to_pass_on={}),
    )
    async def make_invite(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Make an invite that is good once, for 30 days."""
        member, asked = caller(request), read_form(wire.MemberInvite, await body_of(request))
        accounts.invite_mail.check_can_invite(asked.mail_to)
        once = Once(member.id, idempotency_key, ["invite", asked.mail_to])
        made = await accounts.invites.make_as_member(member.id, once)
        return await hand_over(made, asked.mail_to, member.name or "A member")

    @app.get("/v1/me/invites", response_model=wire.InvitePage, tags=["invites"])
    async def list_invites(query: _Query, request: Request) -> Response:
        """One's own invites, without their codes."""
        return await page(query, caller(request).id)

    @app.delete("/v1/me/invites/{id}", response_model=AccountChanged, tags=["invites"])
    async def revoke_invite(id: str, request: Request) -> Response:
        """Revoke one's own invite."""
        member = caller(request).id
        return answer(
            {"position": await accounts.invites.revoke(id_in(id, "invite"), member=member)}
        )

    @app.post(
        "/v1/invite-requests",
        status_code=202,
        response_model=wire.InviteRequested,
        tags=["invites"],
        openapi_extra=takes(wire.InviteRequest, with_your_own={"address": "name@example.org"}),
    )
    async def ask_for_invite(request: Request) -> Response:
        """Ask the operator for an invite, by mail."""
        asked = read_form(wire.InviteRequest, await body_of(request))
        await accounts.invite_mail.ask_operator(asked.address, asked.message)
        return answer({"status": "queued"}, 202)

    @app.post(
        "/v1/operator/invites",
        status_code=201,
        response_model=wire.MadeInvite,
        tags=["operator"],
        openapi_extra=takes(wire.OperatorInvite, for_a_club={"uses": 25, "lasts_ms": 604_800_000}),
    )
    async def make_invite_as_operator(
        request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Make an invite with any number of uses and any expiry."""
        by, asked = operator(request), read_form(wire.OperatorInvite, await body_of(request))
        accounts.invite_mail.check_can_invite(asked.mail_to)
        once = Once(by, idempotency_key, ["invite", asked.model_dump()])
        made = await accounts.invites.make_as_operator(by, asked.uses, asked.lasts_ms, once)
        return await hand_over(made, asked.mail_to, "The site's operator")

    @app.get("/v1/operator/invites", response_model=wire.InvitePage, tags=["operator"])
    async def list_all_invites(query: _Query, request: Request) -> Response:
        """Everybody's invites, without their codes."""
        operator(request)
        return await page(query, None)

    @app.delete("/v1/operator/invites/{id}", response_model=AccountChanged, tags=["operator"])
    async def revoke_any_invite(id: str, request: Request) -> Response:
        """Revoke anybody's invite."""
        by = operator(request)
        return answer({"position": await accounts.invites.revoke(id_in(id, "invite"), by=by)})


def _view(invite: Invite, now: int) -> Json:
    shown = ("id", "member", "uses", "used", "made_at", "expires_at")
    return {name: getattr(invite, name) for name in shown} | {"status": invite.status(now)}
