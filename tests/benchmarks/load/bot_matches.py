"""Matches in which the strongest bots play each other, so that there is always one thinking."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import cycle

GAMES = ("gomoku", "chess", "reversi", "go", "checkers", "drop-four", "hex", "chinese-checkers")
LOOK_EVERY_S = 0.2
"""At one match, so that the looking is no load of its own."""


class BotMatches:
    def __init__(self, http, token):
        self._http, self._headers = http, {"Authorization": f"Bearer {token}"}
        self._games, self._running, self._moves = cycle(GAMES), [], {}

    async def start(self):
        terms = {"game": next(self._games), "seats": [{"bot": "grade-5"}] * 2}
        answer = await self._http.post("/v1/matches", json=terms, headers=self._headers)
        self._running.append(answer.raise_for_status().json()["id"])

    async def moves(self, pause_s=0):
        """Made so far, in all. A match that has ended is replaced."""
        for match_id in list(self._running):
            answer = await self._http.get(f"/v1/matches/{match_id}", headers=self._headers)
            match = answer.raise_for_status().json()
            self._moves[match_id] = match["moves"]
            if match["outcome"]:
                await self.start()
                self._running.remove(match_id)
            await asyncio.sleep(pause_s)
        return sum(self._moves.values())

    async def keep_going(self):
        while True:
            await self.moves(LOOK_EVERY_S)


@asynccontextmanager
async def bots_playing(http, count, figures):
    """It adds the bots' own pace to `figures`, which shows that they really were at work."""
    if not count:
        yield
        return
    bots = BotMatches(http, (await http.post("/v1/players", json={})).json()["token"])
    for _ in range(count):
        await bots.start()
    # Until the thinking processes have started, and are past their first few moves.
    while (before := await bots.moves()) < count:
        await asyncio.sleep(LOOK_EVERY_S)
    began = time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        keeper = tasks.create_task(bots.keep_going())
        yield
        keeper.cancel()
    figures["bot moves/s"] = (await bots.moves() - before) / (time.perf_counter() - began)
