import pytest

from tests.support.accounts import Browser, turned_out
from tests.support.playing import player_key
from tests.support.sites import changed, running_site

ELSEWHERE = "https://elsewhere.example"


@pytest.fixture
async def browser(plain_site):
    async with Browser(plain_site) as browser:
        body = {"cookie": True, "public_key": player_key(0).public_key}
        browser.signed_up = await browser.post("/v1/players", json=body)
        yield browser


async def test_no_cookie_is_set_unless_it_is_asked_for(plain_site):
    async with Browser(plain_site) as program:
        assert "set-cookie" not in (await program.post("/v1/players", json={})).headers
        assert await program.player() is None


async def test_a_browser_holds_its_token_where_no_script_can_read_it(browser):
    cookie = browser.signed_up.headers["set-cookie"].lower().split("; ")

    assert {"httponly", "samesite=lax", "path=/"} <= set(cookie)
    assert "secure" not in cookie
    assert browser.signed_up.json()["token"] is None
    assert await browser.player() == browser.signed_up.json()["player"]


async def test_the_cookie_is_secure_on_an_https_site(default_settings, callers):
    public = "https://games.example"
    async with running_site(changed(default_settings, public_url=f"{public}:443")) as site:
        stranger = callers.stranger(site)
        answer = await stranger.request("POST", "/v1/players", 201, json={"cookie": True})
        cookie, *attributes = answer.headers["set-cookie"].split("; ")

        assert cookie.startswith("__Host-")
        assert "Secure" in attributes
        for origin, status in ((public, 201), ("http://games.example", 403), (site.url, 403)):
            headers = {"Cookie": cookie, "Origin": origin}
            await stranger.post("/v1/matches", {"game": "chess"}, status, headers)


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", None])
async def test_a_write_by_cookie_must_come_from_the_sites_own_page(browser, origin):
    assert (await browser.post("/v1/matches", json={"game": "chess"})).status_code == 201
    del browser.headers["Origin"]
    browser.headers.update({"Origin": origin} if origin else {})

    refusal = await browser.post("/v1/matches", json={"game": "chess"})

    assert (refusal.status_code, refusal.json()["code"]) == (403, "wrong_origin")


async def test_another_sites_page_cannot_sign_a_browser_in(browser):
    refusal = await browser.post(
        "/v1/players", json={"cookie": True}, headers={"Origin": ELSEWHERE}
    )

    assert (refusal.status_code, "set-cookie" in refusal.headers) == (403, False)


async def test_a_bearer_token_counts_before_the_cookie(plain_site, browser, callers):
    member = await callers.sign_up(plain_site)

    browser.headers["Authorization"] = f"Bearer {member.token}"
    assert (await browser.player())["id"] == member.id
    browser.headers["Authorization"] = "Bearer wrong"
    assert await browser.player() is None


async def test_a_socket_signs_in_by_cookie_from_the_sites_own_page(plain_site, browser, callers):
    async def hello(origin, **fields):
        cookie = {"Cookie": f"scoresheet={browser.cookies['scoresheet']}"}
        stranger = callers.stranger(plain_site)
        socket = await stranger.socket(greet=False, origin=origin, additional_headers=cookie)
        await socket.send("hello", **fields)
        return socket

    assert (await (await hello(plain_site.url)).next())["player"] == await browser.player()
    token = browser.cookies["scoresheet"]
    for refused in (hello(ELSEWHERE), hello(None), hello(ELSEWHERE, token=token)):
        assert await turned_out(await refused) == ("wrong_origin", 1008)


async def test_signing_out_drops_the_cookie_and_revokes_its_token(browser):
    token = browser.cookies["scoresheet"]

    assert (await browser.delete("/v1/session")).status_code == 200

    assert not browser.cookies
    browser.headers["Authorization"] = f"Bearer {token}"
    assert await browser.player() is None
