"""Matches played through a gateway."""

from random import Random

from domain.record.verify import verify
from tests.support.auction import WITH_AUCTION
from tests.support.callers import owed


def at(match, part):
    return f"/v1/matches/{match['id']}/{part}"


def players_of(match):
    return [seat["player"] and seat["player"]["id"] for seat in match["seats"]]


async def play_moves(players, match, moves):
    """Each by whoever is on turn. `players` are by seat."""
    for move in moves:
        match = await players[match["turn"][0]].move(match, move)
    return match


async def finished(callers, site, game="chess", moves=("f3", "e5", "g4", "Qh4"), **terms):
    """Two players and their match, after these moves and any resignation that it takes."""
    *players, match = await callers.seated(site, game, **terms)
    match = await play_moves(players, match, moves)
    if match["outcome"] is None:
        match = (await players[1].send(match, "resign"))["match"]
    return *players, match


async def duel(first, second, winner=0, game="gomoku", **terms):
    """A match through a gateway that the loser resigns at once, or that is agreed drawn."""
    match = await first.create(game, **terms)
    await second.send(match, "join")
    if winner is None:
        offer = await first.send(match, "offer_draw")
        return await second.send(match, "accept_draw", expect=offer["version"])
    return await (first, second)[1 - winner].send(match, "resign")


async def play_backgammon(players, actions, *, seed=0, think=None):
    """A money session with one double, which is taken, until seat 1 walks away."""
    chooser, cube = Random(seed), [{"type": "double"}, {"type": "take"}]
    match = await players[0].create("backgammon", settings={"length": 0}, clock=None)
    match = (await players[1].send(match, "join"))["match"]
    for _ in range(actions):
        mover = players[match["turn"][0]]
        choices = owed(await mover.view(match))
        if cube and cube[0] in choices:
            choices = [cube.pop(0)]
        elif {"type": "roll"} in choices:
            choices = [{"type": "roll"}]
        if think:
            await think()
        match = (await mover.send(match, expect=match["version"], **chooser.choice(choices)))[
            "match"
        ]
    return (await players[1].send(match, "abandon"))["match"]


async def audit(caller, match):
    """Verify a match from its file and the server's key alone."""
    keys = [key["public_key"] for key in (await caller.get("/v1/keys"))["items"]]
    record = await caller.get(at(match, "record"))
    return verify(record["entries"], keys, WITH_AUCTION)
