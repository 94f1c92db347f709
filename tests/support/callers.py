"""A plain client for tests. It holds every answer and frame to the published schemas."""

import asyncio
import json
from itertools import count

import httpx
from pydantic import TypeAdapter
from websockets.asyncio.client import connect

from schemas.frames import ServerFrame
from tests.support.api_document import check_against_the_document

PATIENCE_S = 30
_FRAME = TypeAdapter(ServerFrame)


class Callers:
    """Makes callers, and closes whatever they opened."""

    def __init__(self):
        self.http = httpx.AsyncClient(timeout=PATIENCE_S, trust_env=False, verify=False)
        self.sockets = []
        self._numbers = count(1)

    def stranger(self, site):
        return Caller(self, site.url, None, None)

    async def sign_up(self, site, **fields):
        body = {"name": f"player {next(self._numbers)}", **fields}
        made = await self.stranger(site).post("/v1/players", body, 201)
        return Caller(self, site.url, made["player"]["id"], made["token"])

    async def operator(self, site):
        token = site.settings.operator_token_path.read_text()
        session = await self.stranger(site).post("/v1/operator/session", {"token": token}, 201)
        return Caller(self, site.url, None, session["token"])

    async def seated(self, site, game="gomoku", **terms):
        """Two players, and a match between them that has begun."""
        host, guest = await self.sign_up(site), await self.sign_up(site)
        match = await host.create(game, **terms)
        return host, guest, (await guest.send(match, "join"))["match"]

    async def close(self):
        for socket in self.sockets:
            socket.transport.abort()
        await self.http.aclose()


class Caller:
    def __init__(self, callers, url, player_id, token):
        self._callers = callers
        self.url = url
        self.id = player_id
        self.token = token
        self.checks_schemas = True

    def at(self, site):
        """The same player, at another gateway."""
        return Caller(self._callers, site.url, self.id, self.token)

    async def request(self, method, path, status=None, headers=None, **options):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (
            headers or {}
        )
        http = self._callers.http
        response = await http.request(method, self.url + path, headers=headers, **options)
        assert status in (None, response.status_code), response.text
        if self.checks_schemas:
            check_against_the_document(response)
        return response

    async def get(self, path, status=200, /, **params):
        return (await self.request("GET", path, status, params=params)).json()

    async def post(self, path, body, status=200, headers=None):
        return (await self.request("POST", path, status, headers, json=body)).json()

    async def create(self, game="gomoku", status=201, **terms):
        return await self.post("/v1/matches", {"game": game, **terms}, status)

    async def view(self, match, status=200, **params):
        return await self.get(f"/v1/matches/{match['id']}", status, **params)

    async def entries(self, match, **params):
        return (await self.get(f"/v1/matches/{match['id']}/events", **params))["items"]

    async def send(self, match, type, status=200, **fields):
        return await self.post(
            f"/v1/matches/{match['id']}/commands", {"type": type, **fields}, status
        )

    async def move(self, match, move, status=200, **fields):
        """Play on the version in `match`, and return the match after it or else the problem."""
        answer = await self.send(
            match, "move", status, move=move, expect=match["version"], **fields
        )
        return answer.get("match", answer)

    async def socket(self, *, greet=True, **options):
        url = self.url.replace("http", "ws", 1) + "/v1/ws"
        connection = await connect(url, proxy=None, **options)
        self._callers.sockets.append(connection)
        socket = Socket(connection)
        if greet:
            await socket.send("hello", token=self.token)
            assert (await socket.next())["player"]["id"] == self.id
        return socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.entries = []
        """Every entry that has arrived, in the order that it did."""

    async def send(self, op, **fields):
        await self.connection.send(json.dumps({"op": op, **fields}))

    async def next(self):
        frame = json.loads(await asyncio.wait_for(self.connection.recv(), PATIENCE_S))
        _FRAME.validate_python(frame)
        self.entries += frame.get("entries", ())
        return frame

    async def until(self, *ops):
        while (frame := await self.next())["op"] not in ops:
            assert frame["op"] != "problem", frame
        return frame

    async def watch(self, match, **fields):
        await self.send("watch", match=match["id"], **fields)
        return await self.until("watching", "problem")

    async def until_version(self, version):
        while not self.entries or self.entries[-1]["event"]["version"] < version:
            await self.next()

    @property
    def versions(self):
        return [entry["event"]["version"] for entry in self.entries]


def owed(view):
    """What a client that knows no rules may choose from."""
    legal = view["legal"]
    return [{"type": "move", "move": move} for move in legal["moves"]] + legal["decisions"]
