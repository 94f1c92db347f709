"""Nothing that was acknowledged is lost, and nothing is done twice."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random

import httpx
import psycopg
import pytest
from eventsourcing.persistence import OperationalError

from domain.refusals import Unavailable
from scoresheet.settings import CannotStartError, Settings
from tests.support.backends import LocalNats, LocalPostgres
from tests.support.callers import owed
from tests.support.sites import Process, changed, running_site, scoresheet
from tests.support.waiting import eventually


class Pair:
    """Two players who note every answer, and the one command that has none yet."""

    def __init__(self, players, match):
        self.players, self.match = players, match
        self.chooser = Random(0)
        self.answered = []
        self.unanswered = None
        for player in players:
            player.checks_schemas = False

    async def play(self, moves=None):
        while self.match["status"] == "playing" and len(self.answered) != moves:
            player = self.players[self.match["turn"][0]]
            if self.unanswered is None:
                view = await player.view(self.match)
                command = {"id": f"c{view['version']}", "expect": view["version"]}
                self.unanswered = command | self.chooser.choice(owed(view))
            answer = await player.send(self.match, **self.unanswered)
            self.answered.append((player, self.unanswered, answer))
            self.match, self.unanswered = answer["match"], None


async def test_after_a_kill_every_acknowledged_command_is_there_once(settings, callers, tmp_path):
    with Process(settings) as server:
        pairs = []
        for game in ("gomoku", "gomoku", "backgammon", "chess"):
            *players, match = await callers.seated(server, game)
            pairs.append(Pair(players, match))

        async def play_until_cut_off(pair):
            with suppress(httpx.TransportError):
                await pair.play()

        playing = asyncio.gather(*map(play_until_cut_off, pairs))
        await eventually(lambda: sum(len(pair.answered) for pair in pairs) >= 16, "some play")
        server.kill()
        await playing
        assert any(pair.match["status"] == "playing" for pair in pairs)
        server.start()

        key = (await callers.stranger(server).get("/v1/keys"))["items"][0]["public_key"]
        for pair in pairs:
            for player, command, first in pair.answered:
                again = await player.send(pair.match, **command)
                assert (again["version"], again["position"]) == (
                    first["version"],
                    first["position"],
                )
                assert again["entries"] == first["entries"]
            await pair.play(moves=len(pair.answered) + 10)
            if pair.match["status"] == "playing":
                await pair.players[0].send(pair.match, "abandon")

            record = await pair.players[0].get(f"/v1/matches/{pair.match['id']}/record")
            ids = Counter(
                entry["event"].get("command", {}).get("id") for entry in record["entries"]
            )
            del ids[None]
            assert ids == Counter(command["id"] for _, command, _ in pair.answered)
            assert scoresheet("verify", "-", "--key", key, input=json.dumps(record)).returncode == 0


async def test_entries_reach_the_other_gateway_while_nats_is_down_and_after(
    production_settings, callers
):
    with LocalNats() as nats:
        settings = changed(production_settings, nats=nats.url)
        async with running_site(settings) as here, running_site(settings, here.time) as there:
            host, guest, match = await callers.seated(here)
            socket = await guest.at(there).socket()
            await socket.watch(match)

            nats.stop()
            match = await host.move(match, "h8")
            await socket.until_version(match["version"])

            nats.start()
            buses = here.services.bus, there.services.bus
            await eventually(lambda: all(bus.connected for bus in buses), "both to reconnect")
            match = await guest.move(match, "h9")
            await socket.until_version(match["version"])

            assert socket.versions == list(range(1, match["version"] + 1))


@pytest.mark.slow
async def test_a_store_that_is_away_gives_503_and_play_resumes_with_it(tmp_path, callers):
    with LocalPostgres() as postgres:
        async with running_site(Settings(data=tmp_path, database=postgres.url)) as site:
            host, _, match = await callers.seated(site)

            postgres.stop()
            refusal = await host.move(match, "h8", 503, id="first")
            assert refusal["code"] == "store_away"
            await host.get("/healthz")

            await asyncio.to_thread(postgres.start)
            body = {"type": "move", "move": "h8", "expect": match["version"], "id": "first"}
            async with asyncio.timeout(60):
                path = f"/v1/matches/{match['id']}/commands"
                while (await host.request("POST", path, json=body)).status_code == 503:
                    pass
            assert (await host.view(match))["moves"] == 1


async def test_nobody_is_flagged_while_the_log_cannot_be_written(
    production_settings, callers, monkeypatch
):
    clock = {"kind": "increment", "reserve_ms": 3000, "increment_ms": 0}
    async with running_site(production_settings) as site:
        white, _, match = await callers.seated(site, "chess", clock=clock)
        await site.project()
        async with await psycopg.AsyncConnection.connect(production_settings.database) as admin:
            await admin.execute("LOCK TABLE scoresheet_log.stored_events IN SHARE MODE")
            with monkeypatch.context() as impatient:
                impatient.setattr("commands.store.event_store.PATIENCE_S", 0.5)
                for _ in range(2):
                    site.time.ms += 4000
                    with pytest.raises(Unavailable):
                        await site.installation.timekeeper.send_timeouts()
                await white.get("/readyz", 503)

        await site.keep_time()

        assert (await white.move(match, "e4"))["clock"]["remaining_ms"] == [3000, 3000]


async def test_nobody_is_flagged_while_heartbeats_go_in_and_events_do_not(
    production_settings, callers
):
    """So it is on a full disk, where a row can be overwritten and no table can grow."""
    clock = {"kind": "increment", "reserve_ms": 3000, "increment_ms": 0}
    no_room = "ALTER TABLE scoresheet_log.stored_events ADD CONSTRAINT no_room"
    no_room += " CHECK (1 / (originator_version - originator_version) = 1) NOT VALID"
    async with (
        running_site(production_settings) as here,
        running_site(production_settings, here.time) as there,
        await psycopg.AsyncConnection.connect(production_settings.database, autocommit=True) as sql,
    ):
        white, _, match = await callers.seated(here, "chess", clock=clock)
        await here.project()
        await sql.execute(no_room)
        await white.move(match, "e4", 503)
        for _ in range(4):
            here.time.ms += 1000
            for site in (here, there):
                with pytest.raises(Unavailable):
                    await site.services.uptime.beat()
        assert (await white.at(there).get("/readyz", 503))["code"] == "store_away"

        await sql.execute("ALTER TABLE scoresheet_log.stored_events DROP CONSTRAINT no_room")
        await there.keep_time()

        assert (await white.at(there).move(match, "e4"))["clock"]["remaining_ms"] == [3000, 3000]
        await white.get("/readyz")


async def test_a_paused_gateway_does_not_take_its_own_absence_for_an_outage(
    default_settings, monkeypatch
):
    async with (
        running_site(default_settings) as here,
        running_site(default_settings, here.time) as there,
    ):
        began, query = here.time.ms, here.services.store.query

        async def paused_after_reading(sql, *values):
            rows = await query(sql, *values)
            if "heartbeats" in sql and here.time.ms == began:
                await there.pass_time(20_000)
            return rows

        monkeypatch.setattr(here.services.store, "query", paused_after_reading)
        await here.services.uptime.beat()

        assert here.time.ms > began
        assert await here.services.uptime.outages_since(began) == []


async def test_players_are_online_again_when_their_paused_gateway_wakes(default_settings, callers):
    async with (
        running_site(default_settings) as here,
        running_site(default_settings, here.time) as there,
    ):
        player = await callers.sign_up(here)
        socket = await player.socket()
        await socket.watch(await player.create())
        await here.services.presence.write_leases()
        assert await there.services.presence.online([player.id])

        await there.pass_time(20_000)
        assert not await there.services.presence.online([player.id])

        await here.services.uptime.beat()
        await here.services.presence.write_leases()
        assert await there.services.presence.online([player.id])


async def test_a_store_that_fails_during_the_start_gives_one_clear_line(
    default_settings, monkeypatch
):
    def full(*_):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr("commands.store.sqlite.SQLiteRecorder.insert_events", full)

    with pytest.raises(CannotStartError, match="not taking events"):
        async with running_site(default_settings):
            pass
