"""The queue of backgammon analyses. It is a stream, so it is one for all processes, and lasts."""

from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.aids.analysis import (
    ANALYSIS,
    ANALYSIS_QUEUE,
    THE_QUEUE,
    AnalysisFailed,
    AnalysisFinished,
    AnalysisRequested,
    QueueChanged,
    check_analysable,
    joined,
)
from domain.match.state import Match
from domain.streams import Logged, stream_name


class Analyses:
    def __init__(self, store: EventStore, streams: Streams) -> None:
        self._store = store
        self._streams = streams

    async def request(self, match: Match, player: str) -> None:
        """Nothing changes if the match is queued or done already."""
        check_analysable(match)

        async def decide(changes: Changes) -> None:
            own = await self._streams.load(ANALYSIS, match.id)
            if not own.state:
                queue = await self._streams.load(ANALYSIS_QUEUE, THE_QUEUE)
                changes.add(queue, joined(queue.state, match, player))
                changes.add(own, AnalysisRequested(by=player))

        await self._streams.commit(decide)

    async def waiting(self, *, recent: bool = False) -> list[str]:
        """The ids of the matches, in order. `recent` spares the store, and may be a second late."""
        load = self._streams.recent if recent else self._streams.load
        return [match for match, _ in (await load(ANALYSIS_QUEUE, THE_QUEUE)).state]

    async def latest(self, match_id: str) -> Logged | None:
        return next(iter(await self._store.read_last(stream_name(ANALYSIS.kind, match_id))), None)

    async def settle(self, match_id: str, result: AnalysisFinished | AnalysisFailed) -> None:
        """Of two workers that overlap as the lead passes, only the first is heard."""

        async def decide(changes: Changes) -> None:
            queue = await self._streams.load(ANALYSIS_QUEUE, THE_QUEUE)
            rest = tuple(place for place in queue.state if place[0] != match_id)
            if rest != queue.state:
                changes.add(queue, QueueChanged(waiting=rest))
                changes.add(await self._streams.load(ANALYSIS, match_id), result)

        await self._streams.commit(decide)
