"""One's own mail preferences, and the pages that links in mail lead to.

Mail scanners follow links, so a GET only ever shows a button.
"""

from collections.abc import Awaitable
from html import escape

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from domain.forms import read_form
from domain.profiles import NOTICES, PROFILE
from domain.refusals import NotFound
from gateway.exchange import NO_STORE, answer, body_of, caller
from gateway.openapi import takes
from gateway.services import Services
from schemas.company import profiles as wire

_KINDS = {
    "your_move": "mail that says it is your move",
    "game_over": "mail that says a game is over",
    "invite": "invitations",
    "invite-request": "requests for an invite",
}

_HEADERS = {
    **NO_STORE,
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline';"
    " form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Mail from Scoresheet</title>
<body style="font: 1.1rem/1.5 system-ui; max-width: 34rem; margin: 3rem auto; padding: 0 1rem">
<h1>Mail from Scoresheet</h1>
<p>{text}</p>
{form}
"""
_FORM = """<form method="post" action="{action}">
<button style="font: inherit; padding: .5em 1em">{label}</button>
</form>"""


def add_routes(app: FastAPI, services: Services) -> None:
    _add_preferences(app, services)
    _add_pages(app, services)


def _add_preferences(app: FastAPI, services: Services) -> None:
    async def own_mail(player: str) -> Response:
        held = await services.company.subscriptions.mailbox(player)
        profile = await services.streams.load(PROFILE, player)
        content = {
            "available": services.mail.configured,
            "address": held and held.address,
            "confirmed": bool(held and held.confirmed),
            "notices": profile.state.notices,
            "position": profile.position,
        }
        return answer(content, headers=NO_STORE)

    @app.get("/v1/me/mail", response_model=wire.OwnMail, tags=["members"])
    async def get_mail_preferences(request: Request) -> Response:
        """Your address, and the notices that you have asked for."""
        return await own_mail(caller(request).id)

    @app.patch(
        "/v1/me/mail",
        response_model=wire.OwnMail,
        tags=["members"],
        openapi_extra=takes(
            wire.MailChange,
            start={"address": "name@example.org", "notices": ["your_move", "game_over"]},
            erase={"address": None},
        ),
    )
    async def change_mail_preferences(request: Request) -> Response:
        """Notices go only to an address that has been confirmed by the link mailed to it."""
        player, asked = caller(request), read_form(wire.MailChange, await body_of(request))
        if "address" in asked.model_fields_set:
            await services.company.subscriptions.set_address(player, asked.address)
        if "notices" in asked.model_fields_set:
            await services.company.subscriptions.choose(player.id, asked.notices)
        return await own_mail(player.id)


def _add_pages(app: FastAPI, services: Services) -> None:
    async def confirming(token: str, *, act: bool) -> Response:
        subscriptions = services.company.subscriptions
        if act:
            await subscriptions.confirm(token)
        player, held = await subscriptions.confirmable(token)
        whose = (await services.players.get(player)).name or "a guest"
        if held.confirmed:
            return _page(f"This address is confirmed for {whose}.")
        button = ("Confirm", f"confirm?token={token}")
        return _page(f"Send the notices of {whose} to this address?", button)

    async def stopping(token: str, *, act: bool, undo: bool) -> Response:
        subscriptions = services.company.subscriptions
        kind, whose = subscriptions.links.read("stop", token)
        if act:
            await (subscriptions.resume if undo else subscriptions.stop)(kind, whose)
        what, action = _KINDS.get(kind, "mail of this kind"), f"stop?token={token}"
        if not await subscriptions.is_stopped(kind, whose):
            return _page(f"Stop {what}?", ("Stop", action))
        if kind in NOTICES:
            return _page(f"You will get no more {what}. Your mail preferences can bring it back.")
        return _page(f"You will get no more {what}.", ("Undo", f"{action}&undo=1"))

    @app.api_route("/mail/confirm", methods=["GET", "POST"], include_in_schema=False)
    async def confirm_address(request: Request, token: str = "") -> Response:
        return await _or_bad_link(confirming(token, act=request.method == "POST"))

    @app.api_route("/mail/stop", methods=["GET", "POST"], include_in_schema=False)
    async def stop_mail(request: Request, token: str = "", undo: str = "") -> Response:
        return await _or_bad_link(stopping(token, act=request.method == "POST", undo=bool(undo)))


async def _or_bad_link(page: Awaitable[Response]) -> Response:
    try:
        return await page
    except NotFound as refusal:
        return _page(refusal.detail, status=404)


def _page(text: str, button: tuple[str, str] | None = None, status: int = 200) -> Response:
    form = _FORM.format(label=button[0], action=escape(button[1])) if button else ""
    return HTMLResponse(_PAGE.format(text=escape(text), form=form), status, _HEADERS)
