"""Playing against a bot, as a client that knows no rules."""

import asyncio

from tests.support.callers import PATIENCE_S, owed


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
