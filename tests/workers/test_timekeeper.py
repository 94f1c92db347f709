"""Time through the whole server. The tests move the clock, and never wait for it."""

import asyncio

import pytest

from domain.time_controls import DAY_MS, HOUR_MS, MINUTE_MS
from scoresheet.installation import open_installation
from scoresheet.record.dice import promise
from scoresheet.record.signatures import Signer
from tests.support.callers import owed
from tests.support.matches import audit
from tests.support.sites import Time, running_site
from tests.support.waiting import eventually

MINUTE_EACH = {"kind": "increment", "reserve_ms": MINUTE_MS, "increment_ms": 0}


async def ending(player, match):
    """The status, reason and winners of a match, whose record must verify if it is over."""
    view = await player.view(match)
    if view["outcome"] is None:
        return view["status"]
    assert (await audit(player, match)).whole
    return view["status"], view["outcome"]["reason"], view["outcome"]["winners"]


async def after_first_move(callers, site):
    """A backgammon match with no clock in which one move has been played."""
    *players, match = await callers.seated(site, "backgammon", clock="casual")
    view = await players[match["turn"][0]].view(match)
    answer = await players[match["turn"][0]].send(match, expect=view["version"], **owed(view)[0])
    return *players, answer["match"]


async def attend(site, player, match):
    socket = await player.socket()
    await socket.watch(match)
    await site.keep_time()
    return socket


async def drop(site, socket):
    presence = site.services.presence
    before = presence._sockets.total()
    await socket.connection.close()
    await eventually(lambda: presence._sockets.total() < before, "the socket to be missed")
    await site.keep_time()


async def test_a_flag_falls_at_its_deadline_and_not_before(site, callers):
    white, black, match = await callers.seated(site, "chess", clock=MINUTE_EACH)
    socket = await black.socket()
    await socket.watch(match)
    assert match["clock"]["deadline"] == site.time.ms + MINUTE_MS

    await site.pass_time(MINUTE_MS - 1)
    assert (await white.view(match))["clock"]["remaining_ms"] == [1, MINUTE_MS]
    await site.pass_time(1)

    assert await ending(white, match) == ("finished", "time", [1])
    assert [e["event"]["type"] for e in (await socket.next())["entries"]] == [
        "forfeited",
        "match_ended",
    ]


async def test_a_late_move_is_refused_though_the_timekeeper_lags(site, callers):
    white, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH)
    await site.pass_time(MINUTE_MS - 1)

    site.time.ms += 1

    assert (await white.move(match, "e4", 409))["code"] == "out_of_time"


async def test_two_timekeepers_end_a_match_once(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        white, _, match = await callers.seated(here, "chess", clock=MINUTE_EACH)
        await here.pass_time(MINUTE_MS - 1)
        here.time.ms += 1

        await asyncio.gather(here.keep_time(), there.keep_time(), here.keep_time())

        assert await ending(white, match) == ("finished", "time", [1])


async def test_nobody_loses_on_time_because_the_server_was_down(settings, callers):
    time = Time()
    async with running_site(settings, time) as site:
        white, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH)
        await site.pass_time(20_000)
        await site.services.uptime.beat()
    time.ms += 3 * HOUR_MS

    async with running_site(settings, time) as site:
        white = white.at(site)
        assert (await white.view(match))["clock"]["remaining_ms"] == [40_000, MINUTE_MS]
        await site.keep_time()
        credit = (await white.entries(match))[-1]["event"]
        assert (credit["type"], credit["data"]) == ("clocks_credited", {"credit_ms": 3 * HOUR_MS})

        await site.pass_time(39_999)
        assert await ending(white, match) == "playing"
        await site.pass_time(1)
        assert await ending(white, match) == ("finished", "time", [1])


@pytest.mark.parametrize(("pause_ms", "left_ms"), [(4999, 55_001), (5000, 60_000)])
async def test_a_pause_of_five_seconds_is_an_outage(site, callers, pause_ms, left_ms):
    white, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH)

    site.time.ms += pause_ms

    assert (await white.move(match, "e4"))["clock"]["remaining_ms"][0] == left_ms


async def test_a_quick_restart_is_an_outage_too(settings, callers):
    async with running_site(settings) as site:
        white, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH)
    site.time.ms += 1500

    async with running_site(settings, site.time) as site:
        assert (await white.at(site).move(match, "e4"))["clock"]["remaining_ms"][0] == MINUTE_MS


async def test_a_worker_with_no_gateway_beside_it_flags_nobody(settings, callers):
    async with running_site(settings) as site:
        _, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH)
        await site.project()
    site.time.ms += HOUR_MS

    async with open_installation(settings, serving=False, now=site.time) as worker:
        await worker.timekeeper.send_timeouts()
        assert (await worker.services.live.current(match["id"])).sheet.version == match["version"]


async def test_an_idle_game_expires_after_a_week_and_an_offer_after_a_day(site, callers):
    white, black, match = await callers.seated(site, "chess")
    offer = await white.create("gomoku", seats=["me", {"player": black.id}])

    await site.pass_time(DAY_MS)
    assert (await ending(white, offer), await ending(white, match)) == (
        ("expired", "expired", []),
        "playing",
    )
    await site.pass_time(6 * DAY_MS)

    assert await ending(white, match) == ("expired", "expired", [])
    assert (await white.move(match, "e4", 409))["code"] == "match_over"


async def test_backgammon_left_alone_for_half_an_hour_is_aborted(site, callers):
    player, _, match = await after_first_move(callers, site)

    await site.pass_time(30 * MINUTE_MS)

    assert await ending(player, match) == ("aborted", "abandoned", [])


@pytest.mark.parametrize(
    ("signs", "limit_ms", "end"),
    [(False, 60_000, ("aborted", "unsigned", [])), (True, 90_000, ("finished", "withheld", [1]))],
)
async def test_a_missing_header_aborts_and_a_withheld_link_forfeits(
    site, callers, signs, limit_ms, end
):
    key = Signer(b"k" * 32)
    host = await callers.sign_up(site, public_key=key.public_key)
    match = await host.create("backgammon", custody="player")
    match = (await (await callers.sign_up(site)).send(match, "join"))["match"]
    if signs:
        body = {
            "type": "sign",
            "expect": match["version"],
            "commit": promise(match["id"], 0, 1, bytes(32)),
        }
        await host.send(match, **body, sig=key.sign_command(match["id"], match["head"], body))

    await site.pass_time(limit_ms - 1)
    assert await ending(host, match) == "playing"
    await site.pass_time(1)

    assert await ending(host, match) == end


async def test_the_opponent_is_told_of_a_dropped_socket_and_the_seat_forfeits_90_s_later(
    site, callers
):
    leaver, stayer, match = await after_first_move(callers, site)
    socket, watching = await attend(site, leaver, match), await attend(site, stayer, match)

    await drop(site, socket)
    await site.pass_time(1000)

    told = await watching.next()
    assert (told["entries"][0]["event"]["type"], told["entries"][0]["event"]["seat"]) == (
        "seat_left",
        0,
    )
    assert told["view"]["seats"][0]["away_since"] == site.time.ms
    await site.pass_time(89_999)
    assert await ending(stayer, match) == "playing"
    await site.pass_time(1)
    assert await ending(stayer, match) == ("finished", "away", [1])


async def test_a_player_who_comes_back_in_time_plays_on(site, callers):
    player, _, match = await after_first_move(callers, site)
    await drop(site, await attend(site, player, match))
    await site.pass_time(1000)
    await site.pass_time(80_000)

    socket = await attend(site, player, match)
    await socket.until_version(match["version"] + 2)
    await site.pass_time(5 * MINUTE_MS)

    assert [entry["event"]["type"] for entry in socket.entries[-2:]] == [
        "seat_left",
        "seat_returned",
    ]
    assert await ending(player, match) == "playing"


async def test_only_a_seats_last_socket_counts_and_rest_players_are_never_away(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        player, _, match = await after_first_move(callers, here)
        spectator = await attend(here, await callers.sign_up(here), match)
        first = await attend(here, player, match)
        await attend(there, player.at(there), match)

        await spectator.connection.close()
        await drop(here, first)
        await there.pass_time(5 * MINUTE_MS)

        assert (await player.view(match))["version"] == match["version"]


async def test_the_sockets_of_a_gateway_that_dies_are_away(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as dying:
        player, other, match = await after_first_move(callers, here)
        await attend(dying, player.at(dying), match)

        await here.pass_time(6000)  # Only this gateway goes on beating.

        assert (await other.entries(match, after=match["version"]))[0]["event"][
            "type"
        ] == "seat_left"


async def test_the_grace_survives_a_restart_and_does_not_run_during_it(settings, callers):
    async with running_site(settings) as site:
        player, other, match = await after_first_move(callers, site)
        await drop(site, await attend(site, player, match))
        await site.pass_time(1000)
        await site.pass_time(30_000)
    site.time.ms += HOUR_MS

    async with running_site(settings, site.time) as site:
        await site.pass_time(59_999)
        assert await ending(other.at(site), match) == "playing"
        await site.pass_time(1)
        assert await ending(other.at(site), match) == ("finished", "away", [1])


async def test_the_running_worker_sends_the_timeout_unasked(settings, callers):
    clock = MINUTE_EACH | {"reserve_ms": 1000}
    async with running_site(settings, workers=True) as site:
        white, _, match = await callers.seated(site, "chess", clock=clock)
        socket = await white.socket()
        await socket.watch(match)

        site.time.ms += 1000

        assert (await socket.next())["view"]["outcome"]["reason"] == "time"


async def test_two_weeks_without_a_move_flag_a_match_stale_and_end_nothing(site, callers):
    black, white, match = await callers.seated(site, "gomoku")
    await site.pass_time(14 * DAY_MS - 1)
    await white.send(match, "offer_draw")
    assert not (await black.view(match))["stale"]

    await site.pass_time(1)

    assert (await black.view(match))["stale"]
    assert not (await black.move(match, "h8"))["stale"]


async def test_a_missed_deadline_waits_for_the_claim_and_then_costs_the_turn(site, callers):
    black, white, match = await callers.seated(site, clock={"kind": "deadline", "limit_ms": DAY_MS})
    assert (await white.send(match, "claim_time", 422))["code"] == "too_early"
    await site.pass_time(2 * DAY_MS)
    assert {"type": "claim_time"} in (await white.view(match))["legal"]["options"]

    claimed = (await white.send(match, "claim_time"))["match"]

    assert (claimed["status"], claimed["turn"]) == ("playing", [1])
    given = (await black.send(match, "give_time"))["match"]
    assert given["clock"]["deadline"] == site.time.ms + 2 * DAY_MS


async def test_a_gateway_that_is_winding_down_flags_nobody(site, callers):
    white, _, match = await callers.seated(site, "chess", clock=MINUTE_EACH | {"reserve_ms": 1000})

    site.services.uptime.stop_serving()
    site.time.ms += 4000
    await site.keep_time()

    assert await ending(white, match) == "playing"
