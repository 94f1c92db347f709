from ipaddress import ip_network
from uuid import uuid4

import pytest

from gateway.rates.addresses import address_of
from gateway.rates.table import PLAY, READ
from tests.support.accounts import turned_out
from tests.support.sites import changed, running_site

MATCH = f"/v1/matches/{uuid4()}"
GUESS = {"invite": "no-such-code"}


@pytest.fixture
async def limited(default_settings):
    async with running_site(changed(default_settings, no_rate_limits=False)) as site:
        yield site


async def use_up(site, rate, *whose, leaving=0):
    for _ in range(rate.per_minute - leaving):
        await site.services.accounts.limiter.count(rate, *whose)


@pytest.mark.parametrize(
    ("limit", "method", "paths"),
    [
        (5, "POST", ["/v1/operator/session", "/v1/operator/session/openid"]),
        (5, "POST", ["/v1/sessions/four-words", "/v1/sessions/seat", "/v1/sessions/seat%0A"]),
        (20, "POST", ["/v1/posted-games"]),
        (20, "POST", [f"{MATCH}/reactions"]),
        (
            30,
            "POST",
            ["/v1/matches", "/v1/seeks", "/v1/series", f"{MATCH}/rematch", f"{MATCH}/fork"],
        ),
        (60, "POST", ["/v1/me/tokens", "/v1/added-later"]),
        (240, "GET", ["/v1/me", "/v1/site"]),
    ],
)
async def test_each_kind_of_request_has_its_limit_a_minute(limited, callers, limit, method, paths):
    member = await callers.sign_up(limited)
    member.checks_schemas = False
    for number in range(limit):
        assert (await member.request(method, paths[number % len(paths)])).status_code != 429
    limited.time.ms += 20_500

    over = await member.request(method, paths[0], 429)

    assert over.json()["code"] == "rate_limited"
    assert over.headers["Retry-After"] == "40"
    assert over.headers["X-RateLimit-Limit"] == str(limit)
    assert over.headers["X-RateLimit-Remaining"] == "0"
    assert 0 <= int(over.headers["X-RateLimit-Reset"]) * 1000 - (limited.time.ms + 39_500) < 1000
    limited.time.ms += 39_500
    assert (await member.request(method, paths[0])).status_code != 429


async def test_play_is_counted_per_seat_by_rest_and_on_sockets_together(limited, callers):
    white, black, match = await callers.seated(limited, "chess")
    other, socket = await white.create("chess"), await white.socket()
    for number in range(599):
        await socket.send("command", match=match["id"].upper(), id=str(number), type="no_such")
        assert (await socket.next())["status"] != 429
    match = await white.move(match, "e4")

    await socket.send("command", match=match["id"], id="last", type="resign")

    refusal = await socket.next()
    assert (refusal["id"], refusal["status"], refusal["limit"]) == ("last", 429, PLAY.per_minute)
    assert refusal["retry_after_ms"] == 60_000
    await white.send(match | {"id": match["id"].upper()}, "resign", 429)
    await black.move(match, "e5")
    await white.send(other, "cancel")


async def test_a_hello_and_a_watch_are_reads(limited, callers):
    member = await callers.sign_up(limited)
    match = await member.create()
    await use_up(limited, READ, member.id, leaving=2)
    socket = await member.socket()

    assert (await socket.watch(match))["op"] == "watching"
    assert (await socket.watch(match))["status"] == 429
    late = await member.socket(greet=False)
    await late.send("hello", token=member.token)
    assert await turned_out(late) == ("rate_limited", 1013)


async def test_players_are_counted_apart_and_health_checks_not_at_all(limited, callers):
    member, stranger = await callers.sign_up(limited), callers.stranger(limited)

    await use_up(limited, READ, "127.0.0.1")

    await stranger.get("/v1/site", 429)
    await stranger.get("/v1/me", 401)
    await member.get("/v1/site")
    await stranger.get("/healthz")
    await stranger.get("/readyz")


async def test_signing_up_is_a_write_of_the_address_whoever_is_signed_in(limited, callers):
    members = [await callers.sign_up(limited) for _ in range(60)]

    assert (await members[-1].post("/v1/players", {}, 429))["rate"] == "write"


async def test_an_address_has_five_tries_of_an_invite_over_all_gateways(settings, callers):
    settings = changed(settings, no_rate_limits=False)
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        for _ in range(2):
            for site in (here, there, here, there, here):
                await callers.stranger(site).post("/v1/players", GUESS, 403)

            over = await callers.stranger(there).post("/v1/players", GUESS, 429)
            assert (over["rate"], over["retry_after_ms"]) == ("invite", 60_000)
            await callers.stranger(here).post("/v1/sessions/openid", GUESS, 429)
            await callers.sign_up(here)
            here.time.ms += 60_000
        await here.services.accounts.tidy()
        assert not await here.services.store.query("SELECT * FROM rate_windows")


@pytest.mark.parametrize(("proxy", "sixth"), [(None, 429), ("10.0.0.1", 429), ("127.0.0.0/8", 403)])
async def test_only_a_trusted_proxy_is_believed(default_settings, callers, proxy, sixth):
    settings = changed(default_settings, no_rate_limits=False, trusted_proxy=proxy)
    async with running_site(settings) as site:
        for number, status in enumerate([403] * 5 + [sixth]):
            forwarded = {"X-Forwarded-For": f"192.0.2.{number}"}
            await callers.stranger(site).post("/v1/players", GUESS, status, forwarded)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("10.0.0.1", ["198.51.100.1, 192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["198.51.100.1", "192.0.2.1:4711"], "192.0.2.1"),
        ("::ffff:10.0.0.1", ["[2001:db8::1:2]:4711"], "2001:db8::/64"),
        ("10.0.0.1", ["192.0.2.1, unknown"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("192.0.2.9", ["10.0.0.2"], "192.0.2.9"),
    ],
)
def test_the_address_is_the_last_hop_that_is_no_trusted_proxy(peer, forwarded, address):
    headers = [(b"x-forwarded-for", value.encode()) for value in forwarded]
    scope = {"client": (peer, 1), "headers": headers}

    assert address_of(scope, [ip_network("10.0.0.0/8")]) == address


async def test_no_rate_limits_switches_even_the_guesses_off(plain_site, callers):
    for _ in range(7):
        await callers.stranger(plain_site).post("/v1/players", GUESS, 403)
