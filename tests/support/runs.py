"""What a test needs to play a run through a server."""

import json
from itertools import islice

from domain.runs.editions import day_at
from domain.time_controls import DAY_MS

DAILY = {"list": "en", "length": 5, "daily": True}


async def board_of(site, run):
    """From inside the server, since no route gives it away."""
    return (await site.services.live.current(run["id"])).sheet.match.state.by_seat[0].board


async def fetched(reader, run):
    """Every route that tells of a match, at every version, and all that a socket is sent."""
    match = f"/v1/matches/{run['id']}"
    view, position = await reader.view(run), (await reader.get("/readyz"))["position"]
    paths = [match, f"{match}/events", f"{match}/record", "/v1/feed", "/v1/me/runs"]
    paths += (f"/v1/{each}?min_position={position}" for each in ("matches", "me/matches"))
    paths += (f"{match}?at={n + 1}" for n in range(view["version"]))
    texts = [(await reader.request("GET", path, 200)).text for path in paths]
    await (socket := await reader.socket()).send("watch", match=run["id"], after=0)
    while (frame := await socket.next())["op"] != "watching":
        texts.append(json.dumps(frame))
    return "\n".join(texts)


async def secret_of(site, run):
    return (await board_of(site, run)).words[0]


async def play_word(site, caller, misses=0, *, ms=0, find=True, **settings):
    """Miss so many times, let the time pass, and then find the word. Returns the match."""
    run = await caller.create("hidden-word", settings=settings)
    return await guess_word(site, caller, run, misses, ms=ms, find=find)


async def guess_word(site, caller, run, misses=0, *, ms=0, find=True):
    board = await board_of(site, run)
    wrong = (w for w in board.word_list.answers(board.settings.length) if w not in board.words)
    for guess in islice(wrong, misses):
        run = await caller.move(run, guess)
    site.time.ms += ms
    await site.services.store.execute("UPDATE heartbeats SET at = ?", site.time.ms)
    for word in board.words if find else ():
        run = await caller.move(run, word)
    return run


async def race(site, host, guest, **settings):
    """A race that both have started."""
    match = await host.create("hidden-word", settings=settings, seats=["me", "open"])
    match = (await guest.send(match, "join"))["match"]
    for racer in (host, guest):
        match = (await racer.send(match, "start", expect=match["version"]))["match"]
    return match


async def next_day(site, days=1):
    """Go on to that day's first moment."""
    await site.pass_time(days * DAY_MS - site.time.ms % DAY_MS)


def today(site, days=0):
    return str(day_at(site.time.ms + days * DAY_MS))
