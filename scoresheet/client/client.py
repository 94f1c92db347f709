"""One player's connection to one server."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from typing import Any, Self, cast
from uuid import UUID, uuid4

from scoresheet.client.connection import Connection
from scoresheet.client.errors import ClientError, RefusedError
from scoresheet.client.guard import Guard
from scoresheet.client.match import Match
from scoresheet.client.profile import Identity, Profile, signer_of
from scoresheet.client.rest import Rest
from scoresheet.client.views import ImportAnswer
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.signatures import key_hint

_MINE = {"op": "watch", "topic": "mine"}


class _NewKeyError(Exception):
    """An entry names a key that we have not met. The server may have rotated its own."""


class Client:
    """Use it with `async with`. It signs up, as `name` or as a guest, unless the profile has.

    `server_keys` pins the keys that must sign every entry. Left out, the server is asked for them,
    and asked again when an entry names another.
    With `link`, as `MATCH/TOKEN`, a new guest signs up by taking that seat, and needs no invite.
    """

    identity: Identity

    def __init__(
        self,
        url: str,
        *,
        name: str | None = None,
        profile: Profile | None = None,
        server_keys: Sequence[str] = (),
        patience_s: float = 30,
        link: str | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self.server_keys = list(server_keys)
        self._hints_met: set[str | None] = {None}
        self._name = name
        self._link = link
        self._profile = profile or Profile()
        self._rest = Rest(self.url, patience_s)
        self._matches: dict[str, Match] = {}
        self._mine: asyncio.Queue[Match | BaseException] | None = None
        self._announced: set[str] = set()
        self._failure: BaseException | None = None

    async def __aenter__(self) -> Self:
        self._pinned = bool(self.server_keys)
        try:
            await self._learn_keys()
            self.identity = self._profile.identity or await self._sign_up()
        except BaseException:
            await self._rest.close()
            raise
        self._rest.token = self.identity.token
        socket_url = f"ws{self.url.removeprefix('http')}/v1/ws"
        self._connection = Connection(
            socket_url, self.identity.token, self._watches, self._on_frame
        )
        self._running = asyncio.create_task(self._stay_connected())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._running.cancel()
        self._fail(ClientError("The client has been closed."))
        await asyncio.wait([self._running])
        await self._rest.close()

    async def get(self, path: str, **params: str | int) -> Json:
        """Any `GET` route, signed in: `await client.get("/v1/matches", game="chess")`."""
        return await self._rest.get(path, **params)

    async def create(self, game: str, **terms: Any) -> Match:
        """Create a match on these terms: `settings`, `seats`, `clock`, `rated`, `shuffle`."""
        terms.setdefault("custody", _custody_under(terms.get("clock")))
        return await self._start("/v1/matches", {"game": game, **terms})

    async def join(
        self, match_id: str, *, link: str | None = None, custody: str | None = None
    ) -> Match:
        """Take an open seat, an offered one or a link's, or go back to one that is already ours."""
        followed = _checked(match_id) in self._matches
        match = await self.watch(match_id)
        # The signed terms decide this. A view could talk us into leaving the links with the server.
        custody = custody or _custody_under(match.clock)
        if match.view["you"]:
            self._check_seat_is_as_wanted(match, custody)
            return match
        join = {
            "id": uuid4().hex,
            "type": "join",
            "custody": custody,
            "expect": match.agree_to_terms(),
        }
        try:
            answer = await self._rest.post(
                f"/v1/matches/{match.id}/commands", join | ({"link": link} if link else {})
            )
        except RefusedError:
            if not followed:
                self._drop(match)
            raise
        return await self._seated(match, answer["version"], custody)

    async def seek(self, game: str, **terms: Any) -> Match:
        """Take a seat that waits on equal terms, or else post a seek. There are no `seats`."""
        terms.setdefault("custody", _custody_under(terms.get("clock")))
        return await self._start("/v1/seeks", {"game": game, **terms})

    async def rematch(self, match: Match) -> Match:
        """Offer a finished match's terms again, or accept them if they are on offer."""
        body = {"custody": _custody_under(match.clock)}
        return await self._start(f"/v1/matches/{match.id}/rematch", body)

    async def fork(self, match: Match, at: int, **terms: Any) -> Match:
        """Play on from a version of a finished match, with any `seats` and `clock`."""
        terms.setdefault("custody", _custody_under(terms.get("clock", match.clock)))
        return await self._start(f"/v1/matches/{match.id}/fork", {"at": at, **terms})

    async def import_file(
        self, game: str, content: bytes | str, *, key: str | None = None
    ) -> ImportAnswer:
        """Import a file's games. With none good, the `RefusedError` has the `problems`.

        Given the same `key` again, it finishes or repeats that import and stores no game twice.
        """
        data = content.encode() if isinstance(content, str) else content
        return cast(ImportAnswer, await self._rest.upload("/v1/imports", data, key, game=game))

    async def export(self, match_id: str, format: str | None = None) -> str:
        """A match so far as `mat`, `pgn`, `pdn`, `sgf` or `txt`, or else as is usual for it."""
        params = {} if format is None else {"format": format}
        return await self._rest.download(f"/v1/matches/{_checked(match_id)}/export", **params)

    async def watch(self, match_id: str) -> Match:
        """Follow a match, as a player if we are seated in it."""
        match_id = _checked(match_id)
        match = self._matches.get(match_id)
        if match is None:
            match = self._open(match_id)
            self._connection.tell(match.watch_frame())
        await match.reach(1)
        return match

    async def my_matches(self) -> AsyncIterator[Match]:
        """Each match in which we hold or are offered a seat, present and future."""
        if self._mine is None:
            self._mine = asyncio.Queue()
            self._connection.tell(_MINE)
            for match in self._matches.values():
                self._announce(match)
        while not isinstance(found := self._failure or await self._mine.get(), BaseException):
            yield found
        raise found

    async def _sign_up(self) -> Identity:
        secret = secrets.token_hex(32)
        key = {"public_key": signer_of(secret).public_key}
        if self._link and self._name is None:
            made = await self._claim(self._link, key)
        else:
            made = await self._rest.post("/v1/players", key | {"name": self._name}, repeat=False)
        identity = Identity(made["player"]["id"], made["token"], secret)
        self._profile.save_identity(identity)
        return identity

    async def _claim(self, link: str, key: Json) -> Json:
        match_id, _, token = link.partition("/")
        path, body = f"/v1/matches/{_checked(match_id)}/claim", key | {"link": token}
        try:
            return await self._rest.post(path, body | {"custody": "player"}, repeat=False)
        except RefusedError as refusal:
            # A stranger cannot read the terms. `join` checks this excuse against the signed ones.
            if refusal.code != "custody_needs_live_play":
                raise
        return await self._rest.post(path, body, repeat=False)

    async def _start(self, path: str, body: Json) -> Match:
        made = await self._rest.post(path, body)
        match = await self._seated(await self.watch(made["id"]), made["version"], body["custody"])
        match.links = {n: seat["link"] for n, seat in enumerate(made["seats"]) if "link" in seat}
        return match

    async def _seated(self, match: Match, version: int, custody: str) -> Match:
        await match.reach(version)
        for event in self._seats_taken(match):
            if not self._is_held_as(event["data"], custody):
                error = BrokenRecordError(event["version"], "our seat has another key or custody")
                match.fail(error)
                raise error
        return match

    def _check_seat_is_as_wanted(self, match: Match, custody: str) -> None:
        """An earlier run may have chosen this custody, or the server may have seated us itself."""
        taken = [event["data"] for event in self._seats_taken(match)]
        # A host who has made way for the guest still holds only one seat.
        own = sum("moved_from" not in seat for seat in taken)
        alone = own == len(match.entries[0]["event"]["data"]["seats"])
        held = taken and all(self._is_held_as(seat, "player") for seat in taken)
        if custody == "player" and not (held or alone):
            raise ClientError(
                "Your seat in this match is not tied to this client's key, so the server could"
                ' act for it and foresee its dice. To play anyway, pass custody="server".'
            )

    def _seats_taken(self, match: Match) -> list[Json]:
        events = (entry["event"] for entry in match.entries)
        taken = (event for event in events if event["type"] == "seat_taken")
        return [event for event in taken if event["data"]["player"] == self.identity.player]

    def _is_held_as(self, seat: Json, custody: str) -> bool:
        return (seat["key"], seat["custody"]) == (self.identity.signer.public_key, custody)

    def _drop(self, match: Match) -> None:
        self._announced.discard(match.id)
        if self._matches.pop(match.id, None):
            self._connection.tell({"op": "unwatch", "match": match.id})

    def _open(self, match_id: str) -> Match:
        if self._failure:
            raise self._failure
        guard = Guard(match_id, self.identity, self._profile, self.server_keys)
        match = self._matches[match_id] = Match(match_id, guard, self._connection)
        return match

    def _watches(self) -> Iterator[Json]:
        yield from (match.watch_frame() for match in self._matches.values())
        if self._mine is not None:
            yield _MINE

    def _on_frame(self, frame: Json) -> None:
        match = self._matches.get(frame.get("match", ""))
        begins = frame["op"] == "events" and frame["entries"][0]["event"]["version"] == 1
        if match is None and begins and self._mine is not None:
            match = self._open(_checked(frame["match"]))
        if match is None:
            return
        hints = {entry.get("key") for entry in frame.get("entries", ())}
        if not (self._pinned or hints <= self._hints_met):
            self._hints_met |= hints
            raise _NewKeyError
        match.take(frame)
        if match.done:
            self._drop(match)
        else:
            self._announce(match)

    def _announce(self, match: Match) -> None:
        if (
            self._mine is not None
            and match.id not in self._announced
            and match.concerns(self.identity.player)
        ):
            self._announced.add(match.id)
            self._mine.put_nowait(match)

    async def _stay_connected(self) -> None:
        try:
            while True:
                # A new connection resumes where this one stopped, so the frame comes again.
                with suppress(_NewKeyError):
                    await self._connection.run()
                await self._learn_keys()
        except Exception as error:
            self._fail(error)

    async def _learn_keys(self) -> None:
        listed = (await self._rest.get("/v1/keys"))["items"]
        if not self._pinned:
            self.server_keys = [key["public_key"] for key in listed]
            self._hints_met.update(map(key_hint, self.server_keys))
            for match in self._matches.values():
                match.trust(self.server_keys)

    def _fail(self, error: BaseException) -> None:
        self._failure = error
        self._connection.fail(error)
        for match in self._matches.values():
            match.fail(error)
        if self._mine is not None:
            self._mine.put_nowait(error)


def _custody_under(clock: object) -> str:
    # In correspondence play, nobody is there to answer the other seat's roll.
    return "server" if isinstance(clock, dict) and clock.get("kind") == "deadline" else "player"


def _checked(match_id: str) -> str:
    """An id becomes part of an address and of a file's name, so it has to be a UUID."""
    try:
        return str(UUID(match_id))
    except ValueError:
        raise ClientError(f"{match_id!r} is not the id of a match.") from None
