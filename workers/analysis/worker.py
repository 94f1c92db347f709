"""Takes the first match in the queue, has it judged act by act, and records what was found."""

import asyncio
from importlib.metadata import PackageNotFoundError, version

import structlog

from commands.aids.analyses import Analyses
from commands.live_matches import LiveMatches
from commands.store.event_store import EventStore
from domain.aids.analysis import AnalysisFailed, AnalysisFinished
from domain.record.entry import Entry
from scoresheet.record.canonical import Json
from workers.analysis.questions import questions_in
from workers.bots.processes import ThinkingProcess
from workers.bots.thinker import Thinker, ThinkingError
from workers.routine import routinely, still_going

log = structlog.get_logger()

POLL_S = 0.5
PATIENCE_S = 300.0
"""For one act. It is long, since at a low priority a busy machine leaves little time."""
TRIES = 3
JUDGE = Thinker("workers.analysis.judge:thinker", "2ply/3ply")

_SIGN_OF_LIFE_S = 10.0


class AnalysisWorker:
    def __init__(
        self, store: EventStore, live: LiveMatches, analyses: Analyses, judge: Thinker = JUDGE
    ) -> None:
        self._store = store
        self._live = live
        self._analyses = analyses
        self._judge = judge
        self._process = ThinkingProcess()

    async def run(self) -> None:
        await routinely("analysis", self.catch_up, POLL_S)

    async def catch_up(self) -> None:
        """A match stays in the queue until it is settled, so after a restart it is begun again."""
        if not await self._analyses.waiting(recent=True):
            return
        try:
            while waiting := await self._analyses.waiting():
                await self._analyses.settle(waiting[0], await self._analysed(waiting[0]))
        finally:
            await self._process.stop()  # The engine's memory is not worth keeping in between.

    async def _analysed(self, match_id: str) -> AnalysisFinished | AnalysisFailed:
        try:
            engine = f"bgsage {version('bgsage')} {self._judge.argument}"
        except PackageNotFoundError:
            return AnalysisFailed(reason="no_engine")
        live = await self._live.current(match_id)
        match, logged = live.sheet.match, await self._store.read_all(live.stream)
        entries = (Entry.from_stored(each.stored) for each in logged)
        try:
            questions = await asyncio.to_thread(lambda: list(questions_in(match, entries)))
            answers = [await self._answer(question) for question in questions]
        except Exception as error:  # One match that cannot be judged must not hold up the queue.
            log.error("analysis_failed", match=match_id, cause=str(error))
            return AnalysisFailed(reason="engine_failed")
        return AnalysisFinished(
            engine=engine,
            players=[seat.player for seat in match.seats],
            decisions=[answer["decision"] for answer in answers if "decision" in answer],
            rolls=[answer["roll"] for answer in answers if "roll" in answer],
        )

    async def _answer(self, question: Json) -> Json:
        asking = asyncio.create_task(self._ask(question))
        try:
            while not asking.done():
                still_going()
                await asyncio.wait([asking], timeout=_SIGN_OF_LIFE_S)
            return asking.result()
        finally:
            asking.cancel()

    async def _ask(self, question: Json, tries: int = TRIES) -> Json:
        try:
            await self._process.prepare(self._judge)
            return await self._process.ask(self._judge, question, PATIENCE_S) or {}
        except ThinkingError:
            if tries == 1:
                raise
        await self._process.stop()
        return await self._ask(question, tries - 1)
