"""A match as one client follows and plays it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass
from uuid import uuid4

from scoresheet.client.connection import Connection
from scoresheet.client.errors import ClientError, RefusedError
from scoresheet.client.guard import Guard
from scoresheet.client.views import MatchView
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError

MAX_COMMAND_BYTES = 60 * 1024
# Losing a race with the end of the match is no more an error than a stale command is.
_TOO_LATE = ("match_over", "out_of_time")


@dataclass(frozen=True, slots=True)
class Turn:
    """A moment at which this player owes a move or a decision."""

    match: "Match"
    view: MatchView
    choices: list[Json]
    """Every move and decision that is open, as whole commands."""

    async def play(self, command: Json | str) -> bool:
        """Answer this turn. False means that the match moved on first."""
        return await self.match.send(command, expect=self.view["version"])


class Match:
    """Made by a `Client`. If the server cheats, every method raises `BrokenRecordError`."""

    def __init__(self, match_id: str, guard: Guard, connection: Connection) -> None:
        self.id = match_id
        self.entries: list[Json] = []
        """All so far, each checked. The last is a receipt for the whole."""
        self.rejected: list[Json] = []
        """If the server was caught cheating, the entries of the frame that gave it away."""
        self.links: dict[int, str] = {}
        """The token of each link seat, if this client created the match."""
        self._guard = guard
        self._connection = connection
        self._view: MatchView | None = None
        self._failure: BaseException | None = None
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()
        self._chores: asyncio.Task[None] | None = None

    @property
    def view(self) -> MatchView:
        if self._failure:
            raise self._failure
        assert self._view is not None, "a match is handed out only once it has a view"
        return self._view

    @property
    def over(self) -> bool:
        return self.view["outcome"] is not None

    @property
    def choices(self) -> list[Json]:
        """The moves and decisions that this player owes one of, less those sent by themselves.

        `sign` is among them after the host has changed the terms. To refuse those, send `cancel`.
        """
        legal = self.view["legal"]
        barred = self._by_itself if self._guard.may_double() else (*self._by_itself, "double")
        moves: list[Json] = [{"type": "move", "move": move} for move in legal["moves"] or ()]
        return moves + [choice for choice in legal["decisions"] if choice["type"] not in barred]

    async def updates(self) -> AsyncIterator[MatchView]:
        """The view now, and the latest after each change, until the match is over."""
        while True:
            view = self.view
            yield view
            if view["outcome"] is not None:
                return
            await self.reach(view["version"] + 1)

    async def turns(self) -> AsyncIterator[Turn]:
        """Each moment at which this player has to choose, until the match is over."""
        async for view in self.updates():
            if self.choices or view["legal"]["moves"] is None:
                yield Turn(self, view, self.choices)

    async def send(self, command: Json | str, *, expect: int | None = None) -> bool:
        """Sign and send a command, or a move's text, and wait until the view shows it.

        False means that it came too late. Any other refusal raises `RefusedError`.
        """
        version = self.view["version"]
        body = {"type": "move", "move": command} if isinstance(command, str) else command
        body = {"id": uuid4().hex, "expect": expect or version} | body
        # Past the server's limit, the socket would close and the command be sent again for ever.
        if len(json.dumps(body)) > MAX_COMMAND_BYTES or body["expect"] not in range(1, version + 1):
            raise ClientError("That command is too long, or expects a version not yet seen.")
        # One at a time, so that no link goes out while a double is still on its way.
        async with self._sending:
            frame = {"op": "command", "match": self.id} | self._guard.completed(body)
            answer = await self._connection.command(frame)
            if answer["op"] != "problem":
                await self.reach(answer["version"])
            elif answer["code"] not in _TOO_LATE:
                raise RefusedError(answer)
        return bool(answer["op"] == "ack")

    async def reach(self, version: int) -> None:
        """Wait until the view is of this version or a later one."""
        await self._until(lambda: self._view is not None and self._view["version"] >= version)

    # What follows is for the `Client`.

    def agree_to_terms(self) -> int:
        """The user has chosen the match as it stands. Returns that version."""
        self._guard.agreed_in = self.view["version"]
        return self.view["version"]

    @property
    def clock(self) -> Json | None:
        """By the signed terms."""
        events = (entry["event"] for entry in reversed(self.entries))
        terms = next(e for e in events if e["type"] in ("match_created", "terms_changed"))
        clock: Json | None = terms["data"]["clock"]
        return clock

    def watch_frame(self) -> Json:
        return {"op": "watch", "match": self.id, "after": self._guard.chain.version}

    @property
    def done(self) -> bool:
        return self._failure is not None or (self._view is not None and self.over)

    def concerns(self, player: str) -> bool:
        seats = self._view["seats"] if self._view else ()
        named = (seat["player"] or seat.get("offered_to") for seat in seats)
        return any(who and who["id"] == player for who in named)

    def trust(self, server_keys: Iterable[str]) -> None:
        self._guard.chain.trust(server_keys)

    def take(self, frame: Json) -> None:
        try:
            if frame["op"] == "problem" and frame["code"] == "beyond_head":
                self._guard.check_head(frame["version"], "")
            if frame["op"] == "problem":
                raise RefusedError(frame)
            if frame["op"] == "watching" and not self.entries:
                return  # The tail of an earlier watch on this match, since dropped.
            self.entries += filter(self._guard.take, frame.get("entries", ()))
            # A backlog's frame can be behind a head that we hold; `watching` says that it is all.
            if (view := frame.get("view")) and (frame["op"] == "watching" or self._view):
                self._guard.check_head(view["version"], view["head"])
                self._view = view
        except (BrokenRecordError, RefusedError) as error:
            self.rejected = frame.get("entries", [])
            self.fail(error)
            return
        if self._chores is None and self._view and self._guard.own_seats:
            self._chores = asyncio.create_task(self._sign_and_reveal())
        self._changed.set()

    def fail(self, error: BaseException) -> None:
        self._failure = self._failure or error
        self._changed.set()

    @property
    def _by_itself(self) -> tuple[str, ...]:
        return ("sign", "reveal") if self._guard.terms_agreed else ("reveal",)

    async def _sign_and_reveal(self) -> None:
        try:
            async for view in self.updates():
                owed = (
                    choice
                    for choice in view["legal"]["decisions"]
                    if choice["type"] in self._by_itself
                )
                if (chore := next(owed, None)) is None:
                    continue
                if chore["type"] == "reveal" and not self._guard.link_is_due(
                    "reveal", chore.get("seat")
                ):
                    raise BrokenRecordError(view["version"], "the server asks for a link too early")
                await self.send(chore)
        except Exception as error:
            self.fail(error)

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._failure:
                raise self._failure
            self._changed.clear()
            await self._changed.wait()
