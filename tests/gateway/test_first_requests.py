"""The documents that take a second to make hold up nobody but those who ask for them."""

import asyncio
import threading
from pkgutil import resolve_name

import httpx
import pytest

from tests.support.waiting import PATIENCE_S, eventually


@pytest.mark.parametrize(
    ("path", "slow_step"),
    [
        ("/v1/games", "gateway.routes.games._described"),
        ("/openapi.json", "gateway.openapi.get_openapi"),
        ("/asyncapi.json", "gateway.openapi.get_openapi"),
    ],
)
async def test_others_are_answered_while_a_document_is_made(
    plain_site, monkeypatch, path, slow_step
):
    step, begun, let_go = resolve_name(slow_step), threading.Event(), threading.Event()

    def held_up(*arguments, **options):
        begun.set()
        assert threading.current_thread() is not threading.main_thread()
        assert not any(vars(route).get("_set_up") for route in options.get("routes", ()))
        let_go.wait(PATIENCE_S)
        return step(*arguments, **options)

    monkeypatch.setattr(slow_step, held_up)
    async with httpx.AsyncClient(
        base_url=plain_site.url, trust_env=False, timeout=PATIENCE_S
    ) as http:
        askers = asyncio.gather(http.get(path), http.get(path))
        try:
            await eventually(begun.is_set, "the making to begin")
            assert (await http.post("/v1/players", json={})).status_code == 201
            assert not askers.done()
        finally:
            let_go.set()
            first, second = await askers

    assert first.status_code == 200
    assert first.json() == second.json()
