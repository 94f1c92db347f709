"""Answers the request that makes a match, which is the only one to show its links."""

from urllib.parse import quote

import segno
from fastapi import Request, Response

from commands.orders import Receipt
from domain.match.links import link_tokens
from gateway.exchange import NO_STORE, answer, caller, site_url
from gateway.services import Services
from scoresheet.record.canonical import Json


async def match_answer(
    services: Services, request: Request, receipt: Receipt, status: int = 201
) -> Response:
    view = await view_with_links(services, request, receipt)
    headers = {"Location": f"/v1/matches/{view['id']}", **NO_STORE}
    return answer(view | {"position": receipt.position}, status, headers)


async def view_with_links(services: Services, request: Request, receipt: Receipt) -> Json:
    """The match, with the links that this very command has made. None is handed out twice."""
    match, entries = receipt.update.match, receipt.update.entries
    view = await services.view(receipt.update, caller(request).id)
    if entries and not receipt.repeat:
        for seat, token in link_tokens(match, since=entries[0].version).items():
            site = site_url(request, services.public_url)
            view["seats"][seat] |= _invitation(site, match.id, match.rules.name, token)
    return view


def _invitation(site: str, match: str, game: str, token: str) -> Json:
    # A browser keeps the fragment to itself, so the token reaches no log.
    url = f"{site}/join#{match}/{token}"
    return {
        "link": token,
        "url": url,
        "qr": segno.make(url, error="m").svg_data_uri(scale=4, light="white"),
        # `?&` is the one spelling that both Android and iOS read.
        "sms": f"sms:?&body={quote(f'Play {game} with me: {url}', safe='')}",
    }
