"""Clients that play on through anything, and write down all that they are told.

They are not the Python client, which would quietly drop an entry that came twice.
"""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

RETRY_S = 0.1
ALLOWANCE_MS = 10_000
"""For each move. It is more than a hiccup and a reconnection, and less than a long outage."""
CLOCK = {"kind": "delay", "reserve_ms": 1000, "delay_ms": ALLOWANCE_MS - 1000}
MOST_MOVES = 40

_TOO_LATE = ("match_over", "out_of_time", "stale")


class Ack(NamedTuple):
    match: str
    id: str
    version: int
    position: int


class _StoreAwayError(Exception):
    pass


class Player:
    def __init__(self, http, url, made):
        self.id, self._token = made["player"]["id"], made["token"]
        self._http, self._url = http, url
        self.acks = []
        self.refused = []
        """The match and id of each command that it was told had come too late."""
        self.seen = defaultdict(list)
        """For each match, the version and hash of each entry, in the order that they came."""
        self.connections = 0
        self.views = {}
        self._watched = set()
        self._unanswered = {}
        self._outgoing = asyncio.Queue()
        self._news = asyncio.Event()

    @classmethod
    async def signed_up(cls, http, url, name):
        made = await http.post(f"{url}/v1/players", json={"name": name})
        return cls(http, url, made.raise_for_status().json())

    @property
    def hello(self):
        return {"op": "hello", "token": self._token}

    async def rest(self, method, path, body=None, key=None):
        headers = {"Authorization": f"Bearer {self._token}"}
        headers |= {"Idempotency-Key": key} if key else {}
        while True:
            with suppress(httpx.TransportError):
                answer = await self._http.request(
                    method, self._url + path, json=body, headers=headers
                )
                if answer.status_code not in (502, 503, 504):
                    assert answer.is_success or answer.json()["code"] in _TOO_LATE, answer.text
                    return answer.json()
            await asyncio.sleep(RETRY_S)

    async def command(self, match, body, *, by_rest):
        """Send it, under one id, until it is answered."""
        if by_rest:
            answer = await self.rest("POST", f"/v1/matches/{match}/commands", body)
        else:
            frame, answered = {"op": "command", "match": match, **body}, asyncio.Future()
            self._unanswered[body["id"]] = frame, answered
            self._outgoing.put_nowait(frame)
            answer = await answered
        if "position" in answer:
            self.acks.append(Ack(match, body["id"], answer["version"], answer["position"]))
        else:  # Only one player acts at a time, so nothing but the clock can have come between.
            assert answer.get("code", answer.get("op")) in _TOO_LATE, answer
            self.refused.append((match, body["id"]))
        return answer.get("version", 0)

    def watch(self, match):
        self._watched.add(match)
        self._outgoing.put_nowait(self._watch_frame(match))

    async def view(self, match, version):
        """The match, once the socket has shown it at this version or a later one."""
        while match not in self.views or self.views[match]["version"] < version:
            self._news.clear()
            await self._news.wait()
        return self.views[match]

    async def stay_connected(self):
        url = f"ws{self._url.removeprefix('http')}/v1/ws"
        while True:
            with suppress(OSError, WebSocketException, _StoreAwayError):
                async with connect(url, proxy=None, max_size=None, close_timeout=0) as socket:
                    await self._converse(socket)
            await asyncio.sleep(RETRY_S)

    async def _converse(self, socket):
        self.connections += 1
        self._outgoing = asyncio.Queue()
        again = (frame for frame, _ in self._unanswered.values())
        for frame in (self.hello, *map(self._watch_frame, self._watched), *again):
            self._outgoing.put_nowait(frame)

        async def write():
            with suppress(OSError, WebSocketException):
                while True:
                    await socket.send(json.dumps(await self._outgoing.get()))

        writer = asyncio.create_task(write())
        try:
            async for text in socket:
                self._take(json.loads(text))
        finally:
            writer.cancel()

    def _watch_frame(self, match):
        seen = self.seen[match]
        return {"op": "watch", "match": match, "after": seen[-1][0] if seen else 0}

    def _take(self, frame):
        if frame.get("status") == 503:
            raise _StoreAwayError
        if frame.get("id"):
            self._unanswered.pop(frame["id"])[1].set_result(frame)
            return
        assert frame["op"] != "problem", frame
        for entry in frame.get("entries", ()):
            self.seen[frame["match"]].append((entry["event"]["version"], entry["hash"]))
        if view := frame.get("view"):
            self.views[view["id"]] = view
            self._news.set()
            if view["outcome"]:
                self._watched.discard(view["id"])


class Table:
    """One match after another, between two players or a player and a bot."""

    def __init__(self, name, players, terms, chooser):
        self.name, self.players, self._terms, self._chooser = name, players, terms, chooser
        self.matches = []
        self.steps = 0
        self.closing = False
        self._ids = (f"{name}-{number}" for number in count())

    async def play(self):
        while not self.closing:
            match, version = await self._begin()
            for made in count():
                views = [await player.view(match, version) for player in self.players]
                if all(view["outcome"] for view in views):
                    break
                version = max(view["version"] for view in views)
                owing = [
                    (player, view)
                    for player, view in zip(self.players, views, strict=True)
                    if view["version"] == version and _owed(view)
                ]
                if owing:
                    version = max(version + 1, await self._act(*owing[0], made))
                    self.steps += 1
                elif all(view["version"] == version for view in views):
                    version += 1  # It is the bot's turn.

    async def _begin(self):
        host, *guests = self.players
        made = await host.rest("POST", "/v1/matches", self._terms, key=next(self._ids))
        match, version = made["id"], made["version"]
        self.matches.append(match)
        for player in self.players:
            player.watch(match)
        for guest in guests:
            join = {"id": next(self._ids), "type": "join"}
            version = await guest.command(match, join, by_rest=True)
        return match, version

    async def _act(self, player, view, made):
        await asyncio.sleep(self._chooser.uniform(0.05, 0.3))
        choice = self._chooser.choice(_owed(view))
        if self.closing or made >= MOST_MOVES:
            options = [o for o in view["legal"]["options"] if o["type"] in ("resign", "abandon")]
            choice = options[0] if options else choice
        body = {"id": next(self._ids), "expect": view["version"], **choice}
        return await player.command(view["id"], body, by_rest=self._chooser.random() < 0.3)


class IdleTable(Table):
    """Nobody moves here, so only a timekeeper that works ends its matches."""

    async def play(self):
        while not self.closing:
            match, version = await self._begin()
            for player in self.players:
                while not (view := await player.view(match, version))["outcome"]:
                    version = view["version"] + 1
            self.steps += 1


def _owed(view):
    legal = view["legal"]
    return [{"type": "move", "move": move} for move in legal["moves"] or ()] + legal["decisions"]
