"""The bots as a player meets them."""

import os
import signal
from importlib.util import find_spec
from random import Random

import pytest

from domain.bots import bots_for
from domain.catalogue import standard_catalogue
from tests.support.absent import absent, installed
from tests.support.bots import against, external_gnubg, play_one, play_out, until_asked
from tests.support.matches import at, audit
from tests.support.ports import free_port
from tests.support.sites import Process, changed, running_site


@pytest.mark.parametrize(
    "bot", bots_for(standard_catalogue().game("backgammon")), ids=lambda bot: bot.slug
)
@pytest.mark.slow
async def test_a_whole_match_against_each_backgammon_bot_finishes_unrated_and_its_record_verifies(
    default_settings, callers, bot
):
    async with running_site(default_settings, workers=True) as site:
        person = await callers.sign_up(site)
        person.checks_schemas = False  # It would take longer than the match.
        match = await play_out(person, await against(person, bot.slug, length=1), Random(1))

        assert (match["status"], match["outcome"]["reason"]) == ("finished", "points")
        assert not match["rated"]
        assert (await audit(person, match)).whole
        events = [entry["event"] for entry in (await person.get(at(match, "record")))["entries"]]
        commands = [event["command"] for event in events if event.get("by") == bot.player]
        assert {command["type"] for command in commands} == {"roll", "move"}
        assert all(command["id"] and command["expect"] for command in commands)


@pytest.mark.slow
async def test_a_bot_may_play_itself_on_either_store(settings, callers):
    async with running_site(settings, workers=True) as site:
        host = await callers.sign_up(site)
        seats = [{"bot": "backgammon-easy"}] * 2
        match = await until_asked(host, await host.create("backgammon", seats=seats))

        assert max(match["outcome"]["score"]) == 3
        assert (await audit(host, match)).whole


async def test_a_bot_turn_that_is_owed_at_a_restart_is_picked_up(default_settings, callers):
    with Process(default_settings, "--no-workers") as server:
        person = await callers.sign_up(server)
        match = await against(person, "backgammon-easy")
        if match["turn"] == [0]:
            match = await person.move(match, match["legal"]["moves"][0])
        assert match["turn"] == [1]
        server.kill()

    with Process(default_settings) as server:
        person = person.at(server)
        answered = await until_asked(person, match)

        assert answered["version"] > match["version"]
        assert answered["turn"] == [0]


async def engine_named(person):
    return (await person.get("/healthz"))["bot_engine"]


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["bgsage", "gnubg"])
async def test_killing_the_engines_process_in_mid_match_stalls_nothing(
    default_settings, callers, engine
):
    if not (installed("gnubg") if engine == "gnubg" else find_spec(engine)):
        absent(f"{engine} is missing")
    settings = changed(default_settings, bot_engine=engine)
    async with running_site(settings, workers=True) as site:
        person, chooser = await callers.sign_up(site), Random(1)
        thinkers = site.installation.bots.thinkers
        assert await engine_named(person) == engine
        assert thinkers.pids() == {}
        match = await against(person, "backgammon-hard", length=1)
        while match["moves"] < 4:
            match = await play_one(person, match, chooser)

        (pid,) = thinkers.pids()[engine]
        os.kill(pid, signal.SIGKILL)

        while match["moves"] < 8:
            match = await play_one(person, match, chooser)
        assert pid not in thinkers.pids().get(engine, ())


async def test_healthz_names_an_external_engine_and_the_built_in_once_that_has_gone(
    default_settings, callers
):
    port = free_port()
    settings = changed(default_settings, bot_engine=f"127.0.0.1:{port}")
    async with running_site(settings, workers=True) as site:
        person, chooser = await callers.sign_up(site), Random(1)
        with external_gnubg(port):
            match = await against(person, "backgammon-hard", length=1)
            while match["moves"] < 4:
                match = await play_one(person, match, chooser)
            assert await engine_named(person) == "external"

        while match["moves"] < 8:
            match = await play_one(person, match, chooser)
        assert await engine_named(person) == "built-in"
