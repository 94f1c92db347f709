from domain.time_controls import HOUR_MS, MINUTE_MS
from tests.support.accounts import set_site, turned_out
from tests.support.matches import audit
from tests.support.sites import running_site
from workers.timekeeper import REGROUP_MS

MINUTE_EACH = {"kind": "increment", "reserve_ms": MINUTE_MS, "increment_ms": 0}


async def test_everyone_but_the_operator_gets_503_at_every_gateway(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        member, stranger = await callers.sign_up(there), callers.stranger(there)
        match, socket = await member.create(), await member.socket()

        await set_site(await callers.operator(here), maintenance=True, notice="Until noon.")

        assert await turned_out(socket) == ("maintenance", 1013)
        late = await member.socket(greet=False)
        await late.send("hello", token=member.token)
        assert await turned_out(late) == ("maintenance", 1013)
        assert (await member.view(match, 503))["notice"] == "Until noon."
        await stranger.post("/v1/players", {}, 503)
        await stranger.get("/v1/games", 503)
        await stranger.get("/healthz")
        await stranger.get("/readyz")
        operator = await callers.operator(there)
        await operator.view(match)
        await set_site(operator, maintenance=False)
        await member.view(match)


async def test_the_clocks_stop_and_a_restart_meanwhile_is_credited_once(settings, callers):
    async with running_site(settings) as site:
        white, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH)
        operator = await callers.operator(site)
        await site.pass_time(10_000)
        await set_site(operator, maintenance=True)
        await site.pass_time(HOUR_MS)
        assert (await operator.view(match))["clock"]["remaining_ms"] == [50_000, MINUTE_MS]
    site.time.ms += HOUR_MS

    async with running_site(settings, site.time) as site:
        white, operator = white.at(site), operator.at(site)
        await site.pass_time(HOUR_MS)
        await white.view(match, 503)
        assert (await operator.view(match))["version"] == match["version"]
        await set_site(operator, maintenance=False)
        await site.pass_time(49_999)
        assert (await white.view(match))["clock"]["remaining_ms"] == [1, MINUTE_MS]
        await site.pass_time(1)

        assert (await white.view(match))["outcome"]["reason"] == "time"
        assert (await audit(white, match)).whole


async def test_nobody_is_marked_away_meanwhile(plain_site, callers):
    player, _, match = await callers.seated(plain_site, "backgammon", clock="casual")
    operator, socket = await callers.operator(plain_site), await player.socket()
    await socket.watch(match)
    await plain_site.keep_time()

    await set_site(operator, maintenance=True)
    await turned_out(socket)
    for _ in range(3):
        await plain_site.pass_time(HOUR_MS)

    assert await operator.entries(match, after=match["version"]) == []
    await set_site(operator, maintenance=False)
    await plain_site.pass_time(REGROUP_MS - 1)
    at_first = await player.entries(match, after=match["version"])
    assert [entry["event"]["type"] for entry in at_first] == ["clocks_credited"]
    await plain_site.pass_time(2)
    later = await player.entries(match, after=match["version"])
    assert "seat_left" in [entry["event"]["type"] for entry in later]
    assert (await player.view(match))["status"] == "playing"
