"""The operator's session, the site's settings, and acts on members and matches."""

from dataclasses import asdict
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.once import Once
from domain.forms import read_form
from domain.rulings import MatchRelisted, MatchUnlisted, ResultVoided, Ruled
from gateway.cookies import OPERATOR
from gateway.door import operator
from gateway.exchange import IdempotencyKey, answer, body_of, match_id, player_id
from gateway.openapi import takes
from gateway.routes.accounts.handing_over import read_sign_in, with_token
from gateway.services import Services
from projections.operator_acts import SORTS
from projections.paging import Paging
from projections.projection import Row
from schemas import operating as wire
from schemas.presenting import player_view
from schemas.signing_in import AccountChanged
from scoresheet.record.canonical import Json

_RULINGS: dict[str, type[Ruled]] = {
    "unlist": MatchUnlisted,
    "relist": MatchRelisted,
    "void": ResultVoided,
}


def add_routes(app: FastAPI, services: Services) -> None:
    accounts = services.accounts

    async def settings() -> Json:
        site = await accounts.site.load()
        shown = {name: getattr(site, name) for name in ("notice", "running_limit", "maintenance")}
        return {"sign_up": accounts.site.sign_up_mode(site)} | shown

    @app.post(
        "/v1/operator/session",
        status_code=201,
        response_model=wire.OperatorSession,
        tags=["operator"],
        openapi_extra=takes(wire.OperatorSignIn, with_your_own={"token": "sst_…"}),
    )
    async def sign_in_as_operator(request: Request) -> Response:
        """Exchange the operator's token for a session of one day."""
        asked = await read_sign_in(accounts, request, wire.OperatorSignIn)
        session, secret = await accounts.operators.sign_in(asked.token)
        content = {"by": session.holder, "expires_at": session.expires_at}
        return with_token(accounts, content, secret, OPERATOR if asked.cookie else None)

    @app.get("/v1/operator/settings", response_model=wire.SiteView, tags=["operator"])
    async def get_site_settings(request: Request) -> Response:
        """The settings that can change while the site runs."""
        operator(request)
        return answer(await settings())

    @app.patch(
        "/v1/operator/settings",
        response_model=wire.SiteChanged,
        tags=["operator"],
        openapi_extra=takes(
            wire.SiteChange,
            close={"sign_up": "closed", "notice": "We open again in spring."},
            maintenance={"maintenance": True},
        ),
    )
    async def change_site_settings(request: Request) -> Response:
        """Change settings at every gateway. Maintenance turns players away and stops the clocks."""
        by, asked = operator(request), read_form(wire.SiteChange, await body_of(request))
        position = await accounts.site.change(by, **asked.model_dump())
        return answer(await settings() | {"position": position})

    @app.put(
        "/v1/operator/suspensions/{id}",
        response_model=AccountChanged,
        tags=["operator"],
        openapi_extra=takes(wire.Suspension, with_a_reason={"reason": "Abusive messages."}),
    )
    async def suspend_member(id: str, request: Request) -> Response:
        """Keep a member out, by every credential. Their matches run on."""
        by, asked = operator(request), read_form(wire.Suspension, await body_of(request))
        position = await accounts.moderation.suspend(by, player_id(id), asked.reason)
        return answer({"position": position})

    @app.delete("/v1/operator/suspensions/{id}", response_model=AccountChanged, tags=["operator"])
    async def reinstate_member(id: str, request: Request) -> Response:
        """Let a suspended member in again, with the tokens that they had."""
        position = await accounts.moderation.suspend(operator(request), player_id(id), None)
        return answer({"position": position})

    @app.post(
        "/v1/operator/matches/{id}/rulings",
        response_model=wire.RulingView,
        tags=["operator"],
        openapi_extra=takes(wire.NewRuling, void={"ruling": "void", "reason": "An engine played."}),
    )
    async def rule_on_match(
        id: str, request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Take a match off the lists, put it back, or void its result. Its record stays whole."""
        by, asked = operator(request), read_form(wire.NewRuling, await body_of(request))
        ruled = _RULINGS[asked.ruling](match=match_id(id), by=by, reason=asked.reason)
        once = Once(by, idempotency_key, [ruled.name, ruled.data()])
        ruling, position = await accounts.moderation.rule(ruled, once)
        return answer(asdict(ruling) | {"match": ruled.match, "position": position})

    async def acts_caught_up(query: wire.ActQuery) -> tuple[Paging, int]:
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        await services.check_reachable(query.min_position)
        return paging, await services.read_database.wait_for(accounts.acts, query.min_position)

    async def sanction(row: Row) -> Json:
        member = await services.players.get(row["subject"]) if row["kind"] == "suspended" else None
        whose = {
            "player": member and player_view(member),
            "match": None if member else row["subject"],
        }
        return {name: row[name] for name in ("kind", "reason", "at")} | whose

    @app.get("/v1/operator/sanctions", response_model=wire.SanctionPage, tags=["operator"])
    async def list_sanctions(
        query: Annotated[wire.ActQuery, Query()], request: Request
    ) -> Response:
        """The members who are suspended now, and the matches that are unlisted or voided."""
        operator(request)
        paging, position = await acts_caught_up(query)
        rows, cursor = await accounts.acts.sanctions(services.read_database, paging)
        items = [await sanction(row) for row in rows]
        return answer({"items": items, "next": cursor, "position": position})

    @app.get("/v1/operator/acts", response_model=wire.OperatorActPage, tags=["operator"])
    async def list_acts(query: Annotated[wire.ActQuery, Query()], request: Request) -> Response:
        """What the operator has done, and who did it."""
        operator(request)
        paging, position = await acts_caught_up(query)
        acts, cursor = await accounts.acts.page(services.read_database, paging)
        addresses = {by: await accounts.operators.address_of(by) for by in {a["by"] for a in acts}}
        items = [act | {"address": addresses[act["by"]]} for act in acts]
        return answer({"items": items, "next": cursor, "position": position})
