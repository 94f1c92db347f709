"""The matches that this process holds in memory, kept up with the other processes."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import orjson
from cachetools import LRUCache

from commands.bus import ASIDES_SUBJECT, Bus, match_subject
from commands.live_match import Follower, LiveMatch, Update
from commands.store.event_store import PAGE, EventStore
from domain.catalogue import Catalogue
from domain.match.state import Match
from domain.record.sheet import Sheet
from domain.refusals import Refused, Unavailable
from scoresheet.record.canonical import Json

CACHED_EVENTS = 1_000_000
# A match weighs something before it has any events, and grows a little after it is weighed.
_BASE_WEIGHT = 50


class LiveMatches:
    def __init__(
        self, store: EventStore, bus: Bus, catalogue: Catalogue, cached_events: int = CACHED_EVENTS
    ) -> None:
        self._store = store
        self._bus = bus
        self._catalogue = catalogue
        # The weak map finds a match for as long as anything uses it, so it never has two copies.
        self._in_use = WeakValueDictionary[str, LiveMatch]()
        self._recent = LRUCache[str, LiveMatch](cached_events, _weight)
        self._followed: dict[str, LiveMatch] = {}
        self._swept_to: int | None = None
        self._catching_up: set[asyncio.Task[None]] = set()
        bus.subscribe(ASIDES_SUBJECT, self._on_aside)

    def get(self, match_id: str) -> LiveMatch:
        """The match as far as this process knows it, which may be not at all."""
        live = self._in_use.get(match_id)
        if live is None:
            live = self._in_use[match_id] = LiveMatch(self._store, self._catalogue, match_id)
        return live

    def keep(self, live: LiveMatch) -> None:
        if live.sheet.version:
            with suppress(ValueError):  # Heavier than the whole cache.
                self._recent[live.sheet.id] = live

    async def current(self, match_id: str) -> LiveMatch:
        """The match with every command that any gateway has acknowledged."""
        live = self.get(match_id)
        await live.catch_up()
        self.keep(live)
        live.now()  # Refuses if there is no such match.
        return live

    async def match(self, match_id: str) -> Match:
        """The same, for whoever needs only its state."""
        return (await self.current(match_id)).sheet.match

    async def as_it_was(self, match_id: str, version: int) -> Update:
        live = await self.current(match_id)
        check_version(live, version)
        sheet = Sheet(self._catalogue, match_id)
        while sheet.version < version:
            sheet.replay(await live.entries(sheet.version, min(PAGE, version - sheet.version)))
        return Update((), sheet.match, sheet.head)

    async def follow(self, live: LiveMatch, follower: Follower) -> None:
        """Tell `follower` of every command from now on, whichever gateway commits it."""
        if self._swept_to is None:
            self._swept_to = await self._store.position()
        live.followers.append(follower)
        if live.stream not in self._followed:
            self._followed[live.stream] = live
            self._bus.subscribe(match_subject(live.sheet.id), self._on_hint)
            await self._bus.settle()

    def unfollow(self, live: LiveMatch, follower: Follower) -> None:
        if follower in live.followers:
            live.followers.remove(follower)
            if not live.followers:
                del self._followed[live.stream]
                self._bus.unsubscribe(match_subject(live.sheet.id), self._on_hint)

    def tell_watchers(self, match_id: str, frame: Json) -> None:
        """Send a frame that is no entry to every socket that watches a match, at most once."""
        self._bus.publish(ASIDES_SUBJECT, orjson.dumps(frame | {"match": match_id}))

    async def sweep(self) -> None:
        """Compare heads with the store. A lost last message leaves no gap to notice."""
        if self._swept_to is None:
            return
        heads = await self._store.heads(self._swept_to)
        behind = [
            live.catch_up()
            for head in heads
            if (live := self._followed.get(head["stream"])) and live.sheet.version < head["version"]
        ]
        await asyncio.gather(*behind)
        self._swept_to = max((head["position"] for head in heads), default=self._swept_to)

    def _on_hint(self, message: bytes) -> None:
        with suppress(ValueError, LookupError, TypeError):  # Anyone can publish anything on NATS.
            # Most hints are this process's own, so their entries are not worth parsing.
            head, entries, _ = message.partition(b',"entries":')
            hint = orjson.loads(head + b"}" if entries else message)
            live = self._in_use[hint["match"]]
            if live.sheet.version < hint["version"]:
                task = asyncio.create_task(self._catch_up(live))
                self._catching_up.add(task)
                task.add_done_callback(self._catching_up.discard)

    def _on_aside(self, message: bytes) -> None:
        with suppress(ValueError, LookupError, TypeError):
            frame = orjson.loads(message)
            for bystander in tuple(self._in_use[frame["match"]].bystanders):
                bystander(frame)

    async def _catch_up(self, live: LiveMatch) -> None:
        with suppress(Unavailable):  # The next sweep tries again.
            await live.catch_up()


def check_version(live: LiveMatch, version: int) -> None:
    if version > (head := live.sheet.version):
        detail = f"There is no version {version} yet. The latest is {head}."
        raise Refused("beyond_head", detail, version=head)


def _weight(live: LiveMatch) -> int:
    return _BASE_WEIGHT + live.sheet.version
