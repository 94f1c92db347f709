import httpx
import pytest
from fastapi import FastAPI

from gateway.lazy_route import LazyRoute


@pytest.mark.parametrize("prefix", ["", "/mounted"])
async def test_a_lazy_route_answers_as_any_other(prefix):
    inner, outer = FastAPI(), FastAPI()
    inner.router.routes.append(LazyRoute("/twice/{word}", lambda word: 2 * word, methods=["GET"]))
    outer.mount(prefix, inner)

    async with httpx.AsyncClient(transport=httpx.ASGITransport(outer), base_url="http://a") as http:
        assert (await http.get(f"{prefix}/once/go")).status_code == 404
        assert (await http.get(f"{prefix}/twice/go")).json() == "gogo"
        assert (await http.put(f"{prefix}/twice/go")).status_code == 405
