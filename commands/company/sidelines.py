"""Reactions, applause and verdicts. They are about a match, and never touch its stream."""

from dataclasses import replace
from typing import Any
from uuid import uuid4

from commands.company.texts import Texts
from commands.live_matches import LiveMatches
from commands.once import Once
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.applause import APPLAUSE, Mark, applaud
from domain.messages import check_heard
from domain.opinions import OPINION, Opinion, change_opinion, check_played_in, opinion_key
from domain.reactions import REACTIONS, Reaction, ReactionSent, react
from domain.texts import clean_text
from domain.ties import TIES
from schemas.company.reactions import reaction_view
from scoresheet.record.canonical import Json


class Sidelines:
    def __init__(
        self, store: EventStore, streams: Streams, live: LiveMatches, texts: Texts
    ) -> None:
        self._store = store
        self._streams = streams
        self._live = live
        self._texts = texts

    async def react(
        self, match_id: str, player: str, asked: Reaction, once: Once
    ) -> tuple[Json, int]:
        """The reaction as everybody sees it, and the log position."""
        id = str(uuid4())
        text = (
            None if asked.message is None else clean_text(asked.message, "message", one_line=True)
        )

        async def decide(changes: Changes) -> tuple[ReactionSent, int]:
            stream = await self._streams.load(REACTIONS, match_id)
            if earlier := await once.earlier(self._streams):
                (logged,) = await self._store.read(stream.name, int(earlier[0]) - 1, 1)
                return logged.read(ReactionSent), logged.event["at"]
            match = await self._live.match(match_id)
            sent = react(stream.state, match, player, id, asked)
            if text is not None:
                for other in {seat.player for seat in match.seats if seat.player}:
                    check_heard(player, (await self._streams.load(TIES, other)).state)
                await self._texts.keep(id, text)
            changes.add(stream, sent)
            once.note(changes, str(stream.version + 1))
            return sent, changes.at

        (sent, at), position = await self._streams.commit(decide)
        view = reaction_view(sent, at, text)
        if sent.reaction == id:
            self._live.tell_watchers(match_id, {"op": "reaction", "reaction": view})
        elif text is not None:
            await self._texts.erase(id)
        return view, position

    async def latest(self, match_id: str) -> list[Json]:
        await self._live.match(match_id)
        latest = (await self._streams.load(REACTIONS, match_id)).state.latest
        texts = await self._texts.many(sent.reaction for sent, _ in latest)
        return [reaction_view(sent, at, texts.get(sent.reaction)) for sent, at in latest]

    async def applaud(self, match_id: str, player: str, mark: Mark | None) -> int:
        match = await self._live.match(match_id)
        return await self._streams.amend(
            APPLAUSE, match_id, lambda given, _: applaud(given, match, player, mark)
        )

    async def opinion(self, match_id: str, player: str) -> Opinion:
        check_played_in(await self._live.match(match_id), player)
        return (await self._streams.load(OPINION, opinion_key(match_id, player))).state

    async def change_opinion(
        self, match_id: str, player: str, **fields: Any
    ) -> tuple[Opinion, int]:
        match = await self._live.match(match_id)

        async def decide(changes: Changes) -> Opinion:
            stream = await self._streams.load(OPINION, opinion_key(match_id, player))
            wanted = replace(stream.state, **fields)
            changes.add(stream, *change_opinion(stream.state, wanted, match, player))
            return wanted

        return await self._streams.commit(decide)
