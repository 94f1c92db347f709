"""Playing against a bot, as a client that knows no rules."""

import os
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from subprocess import PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory

import orjson

from schemas.presenting import match_view
from tests.support.absent import absent, installed
from tests.support.callers import owed
from tests.support.waiting import eventually
from workers.bots.lineup import THINKERS
from workers.bots.thinking import chance_for, made


async def against(person, bot, **settings):
    return await person.create("backgammon", settings=settings, seats=["me", {"bot": bot}])


async def entries_after(person, match):
    """Those that follow this version, once there are any."""
    return await eventually(partial(person.entries, match, after=match["version"]), "a bot to act")


async def after_more(person, match):
    await entries_after(person, match)
    return await person.view(match)


async def until_asked(person, match):
    """The match once it waits for this person, or is over."""
    while match["status"] == "playing" and not set(match["you"]) & set(match["turn"]):
        match = await after_more(person, match)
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


def sage(level="2ply"):
    if not find_spec("bgsage"):
        absent("bgsage is missing")
    from workers.bots.backgammon.sage import Sage

    return Sage(level)


@contextmanager
def external_gnubg(port):
    """A real GNU Backgammon that serves `external` on loopback."""
    command = [installed("gnubg"), "--tty", "--quiet", "--no-rc", "--prefsdir"]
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
