"""Hints, gifts and advice. They are about a match, and never touch its stream."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from commands.aids.reader import Reader
from commands.live_matches import LiveMatches
from commands.once import Once
from commands.streams import Changes, Streams
from domain.aids import hints
from domain.aids.hints import HELP, Help, HintTaken
from domain.events import Event
from domain.games.lines.advice import hint_in
from domain.match.state import Match


class Hints:
    def __init__(self, streams: Streams, live: LiveMatches, reader: Reader) -> None:
        self._streams = streams
        self._live = live
        self._reader = reader

    async def take(self, match: Match, player: str, expect: int | None) -> None:
        """Asking again on the same turn costs nothing more."""
        seat, turn = hints.seat_on_turn(match, player, expect), hints.turn_of(match)
        assert turn is not None

        async def decide(had: Help) -> Sequence[Event]:
            if had.at(turn).hint:
                return ()
            hints.check_hint_left(had, match, seat)
            move = await self._reader.work_out(partial(hint_in, match.state))
            return [HintTaken(match=match.id, to=seat, turn=turn, move=move)]

        await self._commit(match, decide)

    async def give(self, match: Match, player: str, seat: int | None, once: Once) -> None:
        async def decide(changes: Changes) -> None:
            stream = await self._streams.load(HELP, match.id)
            if not await once.earlier(self._streams):
                changes.add(stream, hints.give_hint(stream.state, match, player, seat))
                once.note(changes, match.id)

        await self._streams.commit(decide)
        self._live.tell_watchers(match.id, {"op": "hints"})

    async def ask(self, match: Match, player: str, expect: int | None) -> None:
        async def decide(had: Help) -> Sequence[Event]:
            return hints.ask_advice(had, match, player, expect)

        await self._commit(match, decide)

    async def advise(self, match: Match, player: str, move: str, expect: int | None) -> None:
        async def decide(had: Help) -> Sequence[Event]:
            return hints.advise(had, match, player, move, expect)

        await self._commit(match, decide)

    async def _commit(
        self, match: Match, events_for: Callable[[Help], Awaitable[Sequence[Event]]]
    ) -> None:
        async def decide(changes: Changes) -> bool:
            stream = await self._streams.load(HELP, match.id)
            changes.add(stream, *await events_for(stream.state))
            return bool(changes.stored)

        if (await self._streams.commit(decide))[0]:
            self._live.tell_watchers(match.id, {"op": "hints"})
