"""One socket following one match: first the backlog, then live, each entry once and in order."""

import asyncio
from functools import partial

from commands.live_match import LiveMatch, Update
from commands.live_matches import check_version
from domain.match.lapses import minds_absence
from domain.match.state import Match
from gateway.services import Services, entries_for
from gateway.sockets.outbox import Outbox
from gateway.sockets.ratings import tell_of_ratings
from scoresheet.record.canonical import Json

# About 400 KiB, which is well inside the 1 MiB that many clients allow a frame.
BACKLOG_PAGE = 500


class MatchWatch:
    def __init__(
        self, services: Services, outbox: Outbox, live: LiveMatch, reader: str, *, view: bool
    ) -> None:
        self._services = services
        self._outbox = outbox
        self._live = live
        self._reader = reader
        self._with_view = view
        self._caught_up = False
        self._stopped = False
        self._attending = False
        self._telling: asyncio.Task[None] | None = None

    @property
    def is_over(self) -> bool:
        return self._caught_up and self._live.sheet.match.outcome is not None

    async def start(self, after: int) -> None:
        live = self._live
        try:
            # Subscribe first and read second, so that nothing can fall between the two.
            await self._services.live.follow(live, self._on_update)
            await self._services.live.current(live.sheet.id)
            check_version(live, after)
            await self._services.lobby.tethers.tie(live.sheet.match, self._reader)
            saw_entries = after < live.sheet.version
            while after < live.sheet.version and not self._stopped:
                entries = await live.entries(after, min(BACKLOG_PAGE, live.sheet.version - after))
                after = entries[-1].version
                if not self._stopped:
                    self._put(live.now(entries))
                    await self._outbox.flush()
        except BaseException:
            self.stop()
            raise
        if self._stopped:
            self.stop()
            return
        # Nothing is awaited between the loop's last test and here, so live entries follow on.
        self._caught_up = True
        self._outbox.put(partial(self._watching_frame, live.now()))
        live.bystanders.append(self._outbox.put)
        self._attend(live.sheet.match)
        if saw_entries:
            self._await_ratings(live.sheet.match)

    def stop(self) -> None:
        if self._caught_up and not self._stopped:
            self._live.bystanders.remove(self._outbox.put)
        self._stopped = True
        if self._telling:
            self._telling.cancel()
        self._services.live.unfollow(self._live, self._on_update)
        self._set_attending(False)

    def _on_update(self, update: Update) -> None:
        if self._caught_up:
            self._put(update)
            self._attend(update.match)
            self._await_ratings(update.match)

    def _await_ratings(self, match: Match) -> None:
        if match.status == "finished" and match.unrated is None:
            telling = tell_of_ratings(self._services.standings, self._outbox, self._live)
            self._telling = asyncio.create_task(telling)

    def _put(self, update: Update) -> None:
        entries = entries_for(update, self._reader, self._services.now())
        frame = {"op": "events", "match": update.match.id, "entries": entries}
        at_head = update.entries[-1].version == update.match.version
        self._outbox.put(
            partial(self._viewed, frame, update) if self._with_view and at_head else frame
        )

    async def _watching_frame(self, update: Update) -> Json:
        frame = {"op": "watching", "match": update.match.id, "version": update.match.version}
        return await self._viewed(frame, update) if self._with_view else frame

    async def _viewed(self, frame: Json, update: Update) -> Json:
        return frame | {"view": await self._services.view(update, self._reader)}

    def _attend(self, match: Match) -> None:
        """Hold a presence lease for as long as the reader could lose this match by leaving."""
        seats = match.seats_of(self._reader) if minds_absence(match) else []
        self._set_attending(bool(seats))
        if any(match.standings[seat].away_since is not None for seat in seats):
            self._services.presence.still_here(match.id, self._reader)

    def _set_attending(self, attending: bool) -> None:
        if attending != self._attending:
            self._attending = attending
            presence = self._services.presence
            (presence.arrived if attending else presence.departed)(
                self._live.sheet.id, self._reader
            )
