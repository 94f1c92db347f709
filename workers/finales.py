"""Hands each `match_ended` its whole match."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from commands.store.event_store import EventStore
from domain.match.events import MatchEnded
from domain.results import Finale
from domain.streams import Batch, Logged


class Finales:
    """A rebuild remembers the matches that it is in the middle of. Any other is read again."""

    def __init__(self, store: EventStore, remembered_events: int = 0) -> None:
        self._store = store
        self._most = remembered_events
        self._stories: dict[str, list[Logged]] = {}
        self._remembered = 0

    async def within(self, batch: Batch) -> Batch:
        events = batch.events
        if self._most:
            self._remember(events)
        told = list(events)
        ends = [n for n, logged in enumerate(events) if logged.type == MatchEnded.name]
        stories = await asyncio.gather(*(self._story(events[n].stream) for n in ends))
        for n, story in zip(ends, stories, strict=True):
            end = events[n]
            told[n] = Finale(end.position, end.stream, end.version, end.type, end.stored, story)
        while self._remembered > self._most:
            self._remembered -= len(self._stories.pop(next(iter(self._stories))))
        return replace(batch, events=told)

    def _remember(self, events: Sequence[Logged]) -> None:
        for logged in events:
            if logged.version == 1 and logged.kind == "match":
                self._stories[logged.stream] = []
            if (story := self._stories.get(logged.stream)) is not None:
                story.append(logged)
                self._remembered += 1

    async def _story(self, stream: str) -> list[Logged]:
        if story := self._stories.pop(stream, None):
            self._remembered -= len(story)
            return story
        return await self._store.read_all(stream)
