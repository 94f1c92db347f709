"""The browser client's pages and files, as HTTP."""

import re

import httpx
import pytest

from gateway.web.files import FOLDER, static_file
from gateway.web.porch import PAGES


@pytest.fixture
async def http(plain_site):
    async with httpx.AsyncClient(base_url=plain_site.url, trust_env=False, verify=False) as client:
        yield client


async def test_every_page_is_public_unframed_and_runs_only_our_own_files(http):
    for address, module in PAGES.items():
        page = await http.get(re.sub(r"{\w+}", "x", address))

        policy = page.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert policy.endswith("frame-ancestors 'none'")
        assert f'href="/static/{module}"' in page.text
        assert (await http.get(f"/static/{module}")).status_code == 200


async def test_the_apis_own_page_cannot_be_framed_either(http):
    policy = (await http.get("/docs")).headers["content-security-policy"]

    assert policy.startswith("default-src 'none';")
    assert policy.endswith("frame-ancestors 'none'")


async def test_the_pages_of_a_link_seat_are_not_indexed(http):
    for address in ("/join", "/matches/x"):
        assert (await http.get(address)).headers["x-robots-tag"] == "noindex"


@pytest.mark.parametrize("path", ["/static/main.js", "/v1/games"])
async def test_what_seldom_changes_is_compressed_and_not_sent_twice(http, path):
    packed = await http.get(path)
    plain = await http.get(path, headers={"Accept-Encoding": "gzip;q=0"})
    again = await http.get(path, headers={"If-None-Match": packed.headers["etag"]})

    assert packed.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert plain.content == packed.content
    assert (again.status_code, again.content) == (304, b"")


async def test_nothing_but_the_clients_files_is_served(http):
    for name in ("%2e%2e/porch.py", "shell.html", "core", "no-such.js", "a" * 5000 + ".js"):
        assert (await http.get(f"/static/{name}")).json()["code"] == "unknown_file"


def test_every_file_has_a_name_that_can_be_served():
    names = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")}

    assert {name for name in names if not static_file(name)} == {"pages.json", "shell.html"}
