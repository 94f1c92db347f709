"""Looking at an installation as an analyst does."""

import json
from random import Random

from domain.rulings import RULING
from projections.dialects import ANALYSTS_SCHEMA
from tests.support.callers import owed


async def rows_of(site, view, order="position"):
    """A view's rows, once the read models hold the whole log."""
    await site.project()
    schema = f"{ANALYSTS_SCHEMA}." if site.installation.settings.database else ""
    rows = await site.services.read_database.query(f"SELECT * FROM {schema}{view} ORDER BY {order}")
    return [dict(row) for row in rows]


async def feed(caller, **query):
    """The entries of one request, and its `end`."""
    caller.checks_schemas = False
    response = await caller.request("GET", "/v1/feed", 200, params=query)
    caller.checks_schemas = True
    assert response.headers["content-type"] == "application/x-ndjson"
    assert response.text.endswith("\n")
    *entries, last = map(json.loads, response.text.splitlines())
    assert list(last) == ["end"]
    return entries, last["end"]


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


async def rule(site, match, kind, reason="a test"):
    """Rule on a match as the operator would."""
    streams = site.services.streams

    async def decide(changes):
        ruling = await streams.load(RULING, match["id"])
        changes.add(ruling, kind(match=match["id"], by="operator", reason=reason))

    return (await streams.commit(decide))[1]
