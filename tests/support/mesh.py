"""A client that knows only envelopes. It keeps its own board, with none of the adapter's code."""

import os
from uuid import UUID

import chess
import msgpack

TTT, FOUR, CHESS = "ttt.1", "four_in_a_row.1", "chess.1"


def spaced(moves):
    return moves.split()


def wire(player):
    return UUID(player.id).hex


def packed(app, command, session, payload=None, nonce=None):
    nonce = nonce or os.urandom(8)
    return msgpack.packb({"a": app, "c": command, "s": session, "p": payload or {}, "n": nonce})


class Radio:
    """One player's end of the mesh."""

    def __init__(self, caller):
        self.caller, self.id, self.cursor = caller, caller.id, None
        self.items = []

    async def post(self, peer, raw, status=202):
        path, headers = f"/v1/lrgp/{wire(peer)}", {"Content-Type": "application/msgpack"}
        return (await self.caller.request("POST", path, status, headers, content=raw)).json()

    async def news(self):
        """The envelopes that have come since it last asked."""
        position = (await self.caller.get("/readyz"))["position"]
        cursor = {"cursor": self.cursor} if self.cursor else {}
        page = await self.caller.get("/v1/lrgp/inbox", min_position=position, limit=200, **cursor)
        self.cursor = page["next"] or self.cursor
        self.items += page["items"]
        raws = [bytes.fromhex(item["envelope"]) for item in page["items"]]
        assert all(len(raw) <= 200 for raw in raws)
        return list(map(msgpack.unpackb, raws))

    async def heard(self):
        return [(envelope["c"], envelope["p"]) for envelope in await self.news()]

    async def challenge(self, peer, app):
        line = Line(self, peer, app, os.urandom(8).hex())
        line.match = {"id": (await line.send("challenge"))["match"]}
        return line


class Line:
    """One end of one session."""

    def __init__(self, radio, peer, app, session, match=None):
        self.radio, self.peer, self.app, self.session, self.match = radio, peer, app, session, match
        self.sent = []

    def other_end(self, radio):
        return Line(radio, self.radio, self.app, self.session, self.match)

    async def send(self, command, payload=None, fate="taken"):
        self.sent.append(packed(self.app, command, self.session, payload))
        answer = await self.radio.post(self.peer, self.sent[-1])
        assert answer["fate"] == fate, await self.radio.heard()
        return answer

    async def refused(self, command, payload=None):
        """The code of the error that comes back."""
        await self.radio.news()
        await self.send(command, payload, "refused")
        (error,) = await self.radio.news()
        assert (error["a"], error["c"], error["s"]) == (self.app, "error", self.session)
        assert error["p"].keys() == {"code", "msg", "ref"}
        assert error["p"]["ref"] == command
        assert 0 < len(error["p"]["msg"].encode()) <= 80
        return error["p"]["code"]

    async def view(self):
        return await self.radio.caller.view(self.match)


async def on_the_mesh(callers, site):
    return Radio(await callers.sign_up(site))


async def begun(callers, site, app=TTT, *, mesh_first=True):
    """A session in play, as its mesh challenger's line, and their opponent by REST."""
    radio, other = await on_the_mesh(callers, site), await callers.sign_up(site)
    line = await radio.challenge(other, app)
    await other.send(line.match, "join", seat=int(mesh_first))
    await radio.news()
    return line, other


async def rest_move(player, match, move):
    return await player.move(await player.view(match), move)


def payloads(app, moves, first, second):
    """Each move of a game as its sender's client would write it, from moves in our notation."""
    write = {TTT: _noughts_and_crosses, FOUR: _discs, CHESS: _chess}[app]
    return list(write(moves, (wire(first), wire(second))))


def _has_line(own, length):
    steps = ((0, 1), (1, 0), (1, 1), (1, -1))
    return any(
        all((x + n * dx, y + n * dy) in own for n in range(length))
        for x, y in own
        for dx, dy in steps
    )


def _ending(won, full, mover):
    return {"x": "win", "w": mover} if won else {"x": "draw" if full else ""}


def _noughts_and_crosses(moves, players):
    board = ["_"] * 9
    for number, move in enumerate(moves):
        cell, mark = "abc".index(move[0]) + 3 * (3 - int(move[1])), "XO"[number % 2]
        board[cell] = mark
        won = _has_line({divmod(at, 3) for at in range(9) if board[at] == mark}, 3)
        ending = _ending(won, number == 8, players[number % 2])
        following = "" if ending["x"] else players[1 - number % 2]
        yield {"i": cell, "b": "".join(board), "n": number + 1, "t": following, **ending}


def _discs(moves, players):
    discs = (set(), set())
    for number, move in enumerate(moves):
        column = "abcdefg".index(move)
        discs[number % 2].add((column, moves[:number].count(move)))
        ending = _ending(_has_line(discs[number % 2], 4), number == 41, players[number % 2])
        yield {"c": column, "n": number + 1, **ending}


def _chess(moves, players):
    board = chess.Board()
    for number, text in enumerate(moves):
        move = board.parse_san(text)
        payload = {"m": board.uci(move, chess960=True), "n": number, "x": ""}
        board.push(move)
        lone = all(side.bit_count() <= 2 for side in board.occupied_co)
        if board.is_checkmate():
            payload |= {"x": "win", "r": "cm", "w": players[number % 2]}
        elif board.is_stalemate():
            payload |= {"x": "draw", "r": "sm"}
        elif lone and board.is_insufficient_material():
            payload |= {"x": "draw", "r": "ins"}
        yield payload


async def play(line, other, moves, *, mesh_first=True, played=0):
    """Play both sides, and hold each move that the mesh hears to what its own board gives."""
    order = (line.radio, other) if mesh_first else (other, line.radio)
    for number, payload in list(enumerate(payloads(line.app, moves, *order)))[played:]:
        if order[number % 2] is other:
            await rest_move(other, line.match, moves[number])
            assert await line.radio.heard() == [("move", payload)]
        else:
            await line.send("move", payload)
