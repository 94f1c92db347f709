"""Finds "your move" and "game over" by following the log, off the path of any move."""

import asyncio
from collections.abc import Collection

from commands.bookmarks import Bookmark
from commands.live_matches import LiveMatches
from commands.mail.queue import Letter, MailQueue
from commands.mail.subscriptions import Subscriptions
from commands.players import Players
from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.match.state import Match
from domain.notices import GRACE_MS, NEWS_FOR_MS, News, news_of, wording
from domain.profiles import NOTICES
from workers.lineups import Lineups


class Notices:
    def __init__(
        self,
        *,
        store: EventStore,
        live: LiveMatches,
        players: Players,
        queue: MailQueue,
        subscriptions: Subscriptions,
        now: Now,
    ) -> None:
        self._store = store
        self._live = live
        self._players = players
        self._queue = queue
        self._subscriptions = subscriptions
        self._now = now
        self._bookmark = Bookmark(store, "notices")
        self._lineups = Lineups(store)

    async def find(self) -> None:
        """Look once at each match that has moved, as it stands now. Turns in between are past."""
        heads = await self._store.heads(await self._bookmark.position())
        if not heads:
            return
        if subscribers := await self._subscriptions.subscribers():
            streams = [head["stream"] for head in heads if head["stream"].startswith("match/")]
            lineups = await asyncio.gather(*map(self._lineups.of, streams))
            for stream, lineup in zip(streams, lineups, strict=True):
                if theirs := subscribers.intersection(taken.player for taken in lineup):
                    await self._tell(await self._live.match(stream.removeprefix("match/")), theirs)
        await self._bookmark.move_to(max(head["position"] for head in heads))

    async def still_true(self, letter: Letter) -> bool:
        if letter.kind not in NOTICES:
            return True
        match = await self._live.match(News.match_in(letter.notice))
        return any(news.id == letter.notice for news in news_of(match))

    async def _tell(self, match: Match, subscribers: Collection[str]) -> None:
        if match.at < self._now() - NEWS_FOR_MS:
            return
        for news in news_of(match):
            if news.player in subscribers and (
                address := await self._subscriptions.address_for(news.player, news.kind)
            ):
                named = await self._players.named_in(match)
                subject, text = wording(news, match, named, self._subscriptions.links.site)
                wait_ms = GRACE_MS if news.kind == "your_move" else 0
                await self._queue.put(
                    news.id, address, subject, text, member=news.player, wait_ms=wait_ms
                )
