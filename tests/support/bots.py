"""Playing against a bot, as a client that knows no rules."""

import asyncio
import os
from contextlib import contextmanager
from importlib.util import find_spec
from shutil import which
from subprocess import PIPE, STDOUT, Popen, run
from tempfile import TemporaryDirectory

import orjson

from domain.record.verify import verify
from schemas.presenting import match_view
from tests.support.absent import absent
from tests.support.callers import PATIENCE_S, owed
from workers.bots.lineup import THINKERS
from workers.bots.thinking import chance_for, made


async def against(person, bot, **settings):
    return await person.create("backgammon", settings=settings, seats=["me", {"bot": bot}])


async def until_asked(person, match):
    """The match once it waits for this person, or is over."""
    async with asyncio.timeout(PATIENCE_S):
        while match["status"] == "playing" and not set(match["you"]) & set(match["turn"]):
            await asyncio.sleep(0.02)
            match = await person.view(match)
    return match


async def play_one(person, match, chooser):
    """Act at random, and wait for the bot to answer."""
    if (match := await until_asked(person, match))["status"] == "playing":
        body = chooser.choice(owed(match))
        match = (await person.send(match, expect=match["version"], **body))["match"]
    return await until_asked(person, match)


async def play_out(person, match, chooser):
    while match["status"] == "playing":
        match = await play_one(person, match, chooser)
    return match


async def verified(person, match, site):
    record = await person.get(f"/v1/matches/{match['id']}/record")
    keys = [key["public_key"] for key in (await person.get("/v1/keys"))["items"]]
    verify(record["entries"], keys, site.services.catalogue)
    return [entry["event"] for entry in record["entries"]]


def gnubg_program():
    return which("gnubg", path=f"{os.environ['PATH']}:/usr/games") or absent("gnubg is missing")


def sage(level="2ply"):
    if not find_spec("bgsage"):
        absent("bgsage is missing")
    from workers.bots.backgammon.sage import Sage

    return Sage(level)


@contextmanager
def external_gnubg(port):
    """A real GNU Backgammon that serves `external` on loopback."""
    command = [gnubg_program(), "--tty", "--quiet", "--no-rc", "--prefsdir"]
    options = {"stdin": PIPE, "stdout": PIPE, "stderr": STDOUT, "env": os.environ | {"LC_ALL": "C"}}
    with TemporaryDirectory() as folder, Popen([*command, folder], text=True, **options) as gnubg:
        try:
            print(f"external 127.0.0.1:{port}", file=gnubg.stdin, flush=True)
            assert any("Waiting for a connection" in line for line in gnubg.stdout)
            yield gnubg
        finally:
            gnubg.kill()


def view_of(game, seat):
    """What the bot worker would hand to a thinker in this seat of a `Playing`."""
    view = match_view(game.match, game.sheet.head, game.match.seats[seat].player, {}, game.now)
    return orjson.loads(orjson.dumps(view))


def answer(bot, game):
    """The command that a bot's built-in thinker gives for whoever is awaited."""
    view = view_of(game, game.match.turn[0])
    return made(THINKERS[f"backgammon-{bot}"])(view, chance_for(view))


async def eventually(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found


def is_running(pid):
    """An orphan that has ended may wait a long while to be reaped, and does not count."""
    state = run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")
