"""One member plays today's word, and all that anybody else can reach is searched for it."""

import json
import re
from contextlib import asynccontextmanager

import nats
import pytest
from pyarrow import parquet

from domain.catalogue import standard_catalogue
from domain.record.verify import verify
from domain.runs.calendar import DAILY, LAUNCH
from domain.time_controls import DAY_MS
from scoresheet.exporting import export_installation
from tests.support.analysis import feed, rows_of
from tests.support.runs import board_of, today

# No hash, id, name or sentence of the server's holds a kana, so whatever is found is a leak.
SETTINGS = {"list": "ja", "length": 5, "daily": True}


def leaks(seen, secrets):
    """The sources that hold a secret, plainly or in JSON's escapes."""
    spellings = [text for secret in secrets for text in (secret, json.dumps(secret)[1:-1])]
    return {source for source, text in seen.items() if any(s in text for s in spellings)}


@asynccontextmanager
async def overheard(site):
    """Every message on the test's own NATS server. In one process there is no such thing."""
    heard = []
    if site.settings.nats is None:
        yield heard
        return

    async def hear(message):
        heard.append(f"{message.subject} {message.data.decode(errors='replace')}")

    client = await nats.connect(site.settings.nats)
    try:
        await client.subscribe(">", cb=hear)
        await client.flush()
        yield heard
    finally:
        await client.drain()


async def by_route(reader, run, player, day):
    """Every route that reads, aimed at the run, its player and its day."""
    values = {"slug": ["hidden-word"], "list": ["ja"], "day": [day], "id": [run["id"], player.id]}
    paths = [f"/v1/matches/{run['id']}?at={at}" for at in range(1, run["version"] + 1)]
    paths += [f"/v1/matches/{run['id']}/export?format={f}" for f in ("mat", "pgn", "pdn", "sgf")]
    for template, operations in (await reader.get("/openapi.json"))["paths"].items():
        aimed = [template] if "get" in operations else []
        for name in re.findall(r"{(\w+)}", template):
            choices = values.get(name, [player.id])
            aimed = [path.replace(f"{{{name}}}", value) for path in aimed for value in choices]
        paths += aimed
    reader.checks_schemas = False
    return {path: (await reader.request("GET", path)).text for path in paths}


async def by_socket(socket, reader):
    """All that it has been sent, up to the answer to a command that is sent last."""
    last, heard = await reader.create(), []
    await socket.send("command", match=last["id"], id="last", type="cancel")
    while not heard or heard[-1]["op"] != "ack":
        heard.append(await socket.next())
    return json.dumps(heard)


async def by_analysis(site, reader, folder):
    """The feed, each view and export, and even the tables behind the views."""
    seen = {"feed": json.dumps((await feed(reader))[0])}
    for format in ("parquet", "csv"):
        done = await export_installation(site.settings, folder, [], format, 0, warn=pytest.fail)
    for view in done.rows:
        seen[f"view {view}"] = str(await rows_of(site, view, "1"))
        seen[f"{view}.parquet"] = str(parquet.read_table(folder / f"{view}.parquet").to_pylist())
        seen[f"{view}.csv"] = (folder / f"{view}.csv").read_text()

    def tables(tx):
        names = tx.tables_from("")
        return {f"table {t}": str([*map(dict, tx.run(f"SELECT * FROM {t}"))]) for t in names}

    return seen | await site.services.read_database.read(tables)


@pytest.mark.slow
async def test_the_word_and_the_guesses_are_nowhere_until_midnight(site, callers, tmp_path):
    player, other, day = await callers.sign_up(site), await callers.sign_up(site), today(site)

    async def reached(reader, socket=None):
        await site.project()
        if socket is None:
            await (socket := await reader.socket()).send("watch", match=run["id"])
        seen = await by_route(reader, run, player, day)
        return seen | {"socket": await by_socket(socket, reader)}

    async with overheard(site) as heard:
        live = await other.socket()
        for topic in ("mine", "lobby"):
            await live.send("watch", topic=topic)
        run = await player.create("hidden-word", settings=SETTINGS)
        await live.send("watch", match=run["id"])
        board = await board_of(site, run)
        (word,), free_row = board.words, run["state"]["rows"][0]["guess"]
        guesses = [w for w in board.word_list.allowed(5)[:4] if w not in (word, free_row)][:2]
        for guess in guesses:
            run = await player.move(run, guess)
        midway = await reached(other, live)
        run = await player.move(run, word)
        # Having played the same word, and lost it, opens nobody else's guesses.
        rival = await callers.sign_up(site)
        await rival.send(await rival.create("hidden-word", settings=SETTINGS), "resign")
        await site.pass_time(DAY_MS - site.time.ms % DAY_MS - 1)
        await site.installation.close_days()
        ended = await reached(other, live)
        latecomer = await reached(other)
        analysed = await by_analysis(site, other, tmp_path)
    public = await by_route(callers.stranger(site), run, player, day)
    key = (await site.services.streams.load(LAUNCH, DAILY)).state.secret
    secrets, bus = [word, *guesses, free_row, key], {"nats": "\n".join(heard)}

    for seen in (midway, ended, latecomer, analysed, public, bus):
        assert leaks(seen, secrets) == set()
    assert leaks(await reached(rival), guesses) == set()
    # The search did reach the run, in each of these.
    match = f"/v1/matches/{run['id']}"
    of_the_match = {match, f"{match}?at={run['version']}", f"{match}/events", f"{match}/record"}
    tables = {f"/v1/daily/ja/{day}", "/v1/games/hidden-word/fastest", "/v1/matches"}
    assert leaks(ended, [run["id"]]) >= {*of_the_match, *tables, "socket"}
    assert leaks(analysed, [run["id"]]) >= {"feed", "runs.csv", "view moves", "table daily__tries"}
    assert bool(leaks(bus, [run["id"]])) == bool(site.settings.nats)
    # And it can fail: for the player at once, and for everyone after midnight.
    assert leaks(await reached(player), guesses) >= {*of_the_match, "socket"}
    keys = [key["public_key"] for key in (await other.get("/v1/keys"))["items"]]
    assert not verify(
        json.loads(ended[f"{match}/record"])["entries"], keys, standard_catalogue()
    ).whole

    await site.pass_time(1)

    opened = await reached(other)
    assert leaks(opened, guesses) >= {*of_the_match, "socket"}
    assert leaks(opened, [word]) >= {"/v1/daily/ja", f"/v1/daily/ja/{day}"}
    assert verify(
        json.loads(opened[f"{match}/record"])["entries"], keys, standard_catalogue()
    ).whole
    analysed = await by_analysis(site, other, tmp_path)
    printed = {"view daily_words", "daily_words.csv", "daily_words.parquet", "table daily__words"}
    assert leaks(analysed, [word]) == printed
    assert leaks(opened | analysed, [key]) == set()
