"""Plays the bots' turns, in any game, by the same views and commands as any player.

It remembers nothing that matters. The agenda says which matches wait for a bot, so a turn that was
owed at a restart is found like any other.
"""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext

import structlog

from commands.bus import Bus
from commands.live_match import Update
from commands.live_matches import LiveMatches
from commands.matches import Matches
from commands.players import Players
from commands.wall_clock import Now
from domain.match.legal import legal_for
from domain.match.state import Match
from domain.members import BOT_PLAYERS
from domain.refusals import Refused
from projections.agenda import AGENDA_SUBJECT, Agenda
from projections.database import ReadDatabase
from schemas.presenting import for_one_seat, match_view, open_to
from scoresheet.record.canonical import Json
from workers.bots.backoff import Backoff
from workers.bots.thinker import ThinkingError
from workers.bots.thinkers import Thinkers
from workers.routine import routinely

log = structlog.get_logger()

POLL_S = 0.5
"""The agenda's projector wakes the worker. The poll is for when a message is lost."""
AT_ONCE = 64
BOTS_ALONE_AT_ONCE = 8
"""Matches with no person in them are under nobody's running limit, so they get few places."""
FIRST_RETRY_S, LONGEST_RETRY_S = 0.25, 30.0


class BotWorker:
    def __init__(
        self,
        *,
        bus: Bus,
        live: LiveMatches,
        matches: Matches,
        players: Players,
        database: ReadDatabase,
        agenda: Agenda,
        thinkers: Thinkers,
        now: Now,
    ) -> None:
        self._bus = bus
        self._live = live
        self._matches = matches
        self._players = players
        self._database = database
        self._agenda = agenda
        self._now = now
        self.thinkers = thinkers
        self._wake = asyncio.Event()
        # Each turn queues anew, so two bots that play each other get no more than their share.
        self._turnstile = asyncio.Semaphore(AT_ONCE)
        self._side_door = asyncio.Semaphore(BOTS_ALONE_AT_ONCE)
        self._attending: dict[str, asyncio.Task[None]] = {}
        self._settled_at: dict[str, int] = {}
        """Versions at which no bot owed anything, for matches that the agenda lists still."""

    async def run(self) -> None:
        def on_agenda(_: bytes) -> None:
            self._wake.set()

        self._bus.subscribe(AGENDA_SUBJECT, on_agenda)
        try:
            await routinely("bots", self._find_turns, POLL_S, self._wake)
        finally:
            self._bus.unsubscribe(AGENDA_SUBJECT, on_agenda)
            for task in self._attending.values():
                task.cancel()
            await asyncio.gather(*self._attending.values(), return_exceptions=True)
            self._attending.clear()
            await self.thinkers.stop()

    async def _find_turns(self) -> None:
        waiting = await self._agenda.waiting_for_bots(self._database)
        self._settled_at = {key: at for key, at in self._settled_at.items() if key in waiting}
        for match_id, version in waiting.items():
            if match_id not in self._attending and version > self._settled_at.get(match_id, 0):
                self._attending[match_id] = asyncio.create_task(self._attend(match_id))

    async def _attend(self, match_id: str) -> None:
        """Play until the match waits for a person. A failure holds up this match alone."""
        backoff, bots_alone = Backoff(FIRST_RETRY_S, LONGEST_RETRY_S), False
        while True:
            try:
                async with self._side_door if bots_alone else nullcontext(), self._turnstile:
                    update = (await self._live.current(match_id)).now()
                    bots_alone = all(seat.bot for seat in update.match.seats)
                    if (seat := _awaited_seat(update.match, self._now())) is None:
                        break
                    await self._take_turn(update, seat)
                backoff.succeed()
            except Exception as error:
                retry_s = backoff.fail()
                log.error(
                    "bot_turn_failed",
                    match=match_id,
                    cause=str(error),
                    retry_s=retry_s,
                    exc_info=not isinstance(error, Refused | ThinkingError),
                )
                await asyncio.sleep(retry_s)
        self._settled_at[match_id] = update.match.version
        del self._attending[match_id]
        self._wake.set()  # The agenda may have moved while this match was being passed over.

    async def _take_turn(self, update: Update, seat: int) -> None:
        match = update.match
        bot = BOT_PLAYERS[match.seats[seat].player or ""]
        assert bot.bot is not None
        named = await self._players.named_in(match)
        view = match_view(match, update.head, bot.id, named, max(match.at, self._now()))
        if which_seat := {"seat": seat} if len(view["you"]) > 1 else {}:
            # One bot may hold several seats at a table, and none of them may see another's hand.
            view = for_one_seat(view, match, seat) | {"you": [seat]}
        body = await self.thinkers.think(bot.bot, view) or _refusal_of_offer(
            view["legal"]["options"]
        )
        if body is None:
            raise ThinkingError(f"{bot.bot} gave no command")
        try:
            stamp = {"id": f"bot-{match.version}", "expect": match.version}
            await self._matches.send(match.id, bot, body | which_seat | stamp)
        except Refused:
            # An answer to an older position is dropped, and the next round thinks again.
            if (await self._live.current(match.id)).sheet.version == match.version:
                raise


def _awaited_seat(match: Match, now: int) -> int | None:
    """That of a bot which is on turn, or has an offer to answer."""
    for number, seat in enumerate(match.seats):
        bot = BOT_PLAYERS.get(seat.player or "")
        if bot and (
            number in match.turn
            or _refusal_of_offer(open_to(number, legal_for(match, bot.id, now).options))
        ):
            return number
    return None


def _refusal_of_offer(options: Sequence[Json]) -> Json | None:
    return next((option for option in options if option["type"].startswith("decline_")), None)
