"""One socket, from its hello to its close."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress

import structlog
from starlette.websockets import WebSocket, WebSocketDisconnect

from commands.accounts.tokens import Token
from domain.forms import read_form
from domain.members import Player
from domain.refusals import Refused, Stale, Unavailable, Unreadable, quoted
from gateway.door import one_seat_only
from gateway.errors import our_fault
from gateway.exchange import match_id
from gateway.rates.table import PLAY, READ, Rate
from gateway.request_ids import id_headers
from gateway.services import Services
from gateway.sockets.bursts import burst_sender
from gateway.sockets.greeting import greet, receive
from gateway.sockets.guard import Guarded
from gateway.sockets.mine import Seatings
from gateway.sockets.outbox import Outbox
from gateway.sockets.subscriptions import Subscriptions
from schemas.frames import CommandEnvelope, Unwatch, Watch
from schemas.presenting import player_view
from schemas.problems import RateLimited, problem_of
from schemas.reading import read_json
from scoresheet.record.canonical import Json

MAX_COMMANDS_IN_FLIGHT = 256
MAX_ECHOED = 256

REFUSED = 1008
FAULT = 1011
RESTARTING = 1012
TRY_AGAIN = 1013

_Farewell = Refused | tuple[int, str] | None
"""Why its player may not stay, or a close code with its reason, or None if the peer has gone."""

log = structlog.get_logger()

# A command outlives the socket that sent it, and the event loop holds tasks only weakly.
_commands_in_flight: set[asyncio.Task[None]] = set()


async def serve_socket(services: Services, seatings: Seatings, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept(headers=id_headers())
        try:
            token, player = await greet(services.accounts, socket)
        except Refused as refusal:
            await _turn_away(socket, refusal)
        else:
            await _Session(services, seatings, socket, token, player).run()


async def _turn_away(socket: WebSocket, refusal: Refused) -> None:
    await socket.send_json({"op": "problem", "id": None} | problem_of(refusal))
    passing = isinstance(refusal, Unavailable | RateLimited)
    await socket.close(TRY_AGAIN if passing else REFUSED, refusal.code)


class _Session:
    def __init__(
        self,
        services: Services,
        seatings: Seatings,
        socket: WebSocket,
        token: Token,
        player: Player,
    ) -> None:
        self._services = services
        self._socket = socket
        self._player = player
        self._guarded = Guarded(token, self._end)
        self._outbox = Outbox(socket.send_text, self._overflowed, burst_sender(socket))
        self._watched = Subscriptions(services, seatings, self._outbox, player.id, self._spawn)
        self._room = asyncio.Semaphore(MAX_COMMANDS_IN_FLIGHT)
        self._unanswered = 0
        self._leaving = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended: asyncio.Future[_Farewell] = asyncio.Future()

    async def run(self) -> None:
        self._outbox.put({"op": "welcome", "player": player_view(self._player)})
        self._spawn(self._outbox.run())
        self._spawn(self._read())
        self._services.accounts.guard.add(self._guarded)
        self._services.crowd.add(self)
        try:
            farewell = await self._ended
        finally:
            for task in self._tasks:
                task.cancel()
            self._watched.close()
            self._services.accounts.guard.remove(self._guarded)
            self._services.crowd.remove(self)
        if farewell:
            # A peer that has stopped reading would never take the close frame either.
            with suppress(TimeoutError, RuntimeError):
                async with asyncio.timeout(1):
                    if isinstance(farewell, Refused):
                        await _turn_away(self._socket, farewell)
                    else:
                        await self._socket.close(*farewell)

    def see_off(self) -> None:
        self._leaving = True
        self._spawn(self._leave())

    async def _leave(self) -> None:
        while self._unanswered:  # noqa: ASYNC110 (an event would cost every move something)
            await asyncio.sleep(0.01)
        await self._outbox.flush()
        self._end((RESTARTING, "this gateway is stopping: reconnect, and watch with `after`"))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        """Run something for as long as the socket is open. If it fails, the socket closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)

    def _task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, WebSocketDisconnect):
            self._end(None)
        elif isinstance(error, Refused):
            self._end((TRY_AGAIN, error.code))
        elif error is not None and not self._ended.done():
            log.error("socket_failed", exc_info=error)
            self._end((FAULT, "server_error"))

    def _overflowed(self) -> None:
        self._services.crowd.overflows += not self._ended.done()
        self._end((TRY_AGAIN, "too many unread frames: reconnect, and watch with `after`"))

    def _end(self, farewell: _Farewell) -> None:
        if not self._ended.done():
            self._ended.set_result(farewell)

    async def _read(self) -> None:
        while True:
            self._services.progress.visits.note(self._player.id)
            raw, frame = await receive(self._socket), {}
            try:
                frame = read_json(raw)
                if (player := await self._services.accounts.guard.player_at(self._guarded)) is None:
                    return
                self._player = player
                await self._take(frame)
            except Refused as refusal:
                self._refuse(frame, problem_of(refusal))

    async def _admit(self, match: str | None, rate: Rate) -> None:
        """Count a frame about a match, or else about a topic."""
        if self._guarded.token.match_id not in (None, match):
            raise one_seat_only()
        seat = (match,) if match and rate is PLAY else ()
        await self._services.accounts.limiter.count(rate, self._player.id, *seat)

    async def _take(self, frame: Json) -> None:
        match frame.get("op"):
            case "command":
                envelope = read_form(CommandEnvelope, frame)
                match = match_id(envelope.match)
                await self._admit(match, PLAY)
                # Waiting here stops the reading, which is what slows a client that floods.
                await self._room.acquire()
                if self._leaving:  # The client sends it again, to another gateway.
                    self._room.release()
                    return
                self._unanswered += 1
                task = asyncio.create_task(self._command(match, frame))
                _commands_in_flight.add(task)
                task.add_done_callback(_commands_in_flight.discard)
            case "watch":
                watch = read_form(Watch, frame)
                await self._admit(watch.match and match_id(watch.match), READ)
                if watch.match is None:
                    await self._watched.watch_topic(
                        watch.topic, view=watch.view, cursor=watch.cursor
                    )
                else:
                    await self._watched.watch(match_id(watch.match), watch.after, view=watch.view)
            case "unwatch":
                if (unwatch := read_form(Unwatch, frame)).match is None:
                    self._watched.unwatch_topic(unwatch.topic)
                else:
                    self._watched.unwatch(match_id(unwatch.match))
            case "hello":
                raise Refused(
                    "already_greeted", "This socket is signed in. Open another to switch."
                )
            case op:
                detail = f"There is no op {quoted(op)}. Use watch, unwatch or command."
                raise Unreadable("unknown_op", detail)

    async def _command(self, match: str, frame: Json) -> None:
        body = {name: value for name, value in frame.items() if name not in ("op", "match")}
        about = {"id": frame["id"], "match": match}
        try:
            receipt = await self._services.matches.send(match, self._player, body)
        except Stale as stale:
            self._outbox.put({"op": "stale", **about, "version": stale.version})
        except Refused as refusal:
            self._refuse(frame, problem_of(refusal))
        except Exception:
            log.exception("command_failed", match=match)
            self._refuse(frame, our_fault())
        else:
            self._outbox.put(
                {"op": "ack", **about, "version": receipt.version, "position": receipt.position}
            )
        finally:
            self._unanswered -= 1
            self._room.release()

    def _refuse(self, frame: Json, problem: Json) -> None:
        # Whatever is echoed waits in the outbox of a peer that may never read it.
        about = {
            name: text[:MAX_ECHOED]
            for name in ("id", "match")
            if isinstance(text := frame.get(name), str)
        }
        self._outbox.put(problem | {"op": "problem", "id": None} | about)
