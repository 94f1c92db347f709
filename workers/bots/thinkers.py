"""Finds a bot's answer: from its engine if it has one that works, and else from our own code."""

import asyncio
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

import structlog

from scoresheet.record.canonical import Json
from workers.bots.backoff import Backoff
from workers.bots.processes import BusyError, Pool
from workers.bots.thinker import Thinker, ThinkingError

log = structlog.get_logger()

BUILT_IN = "built-in"
PATIENCE_S = 5.0
"""A thought that takes longer has stalled."""
ENGINE_WAIT_S = 2.0
"""How long a turn waits for an engine that is starting, or is busy with other matches."""
FIRST_REST_S, LONGEST_REST_S = 5.0, 120.0

_CORES = os.cpu_count() or 1
# At least two, so that a thought that stalls in one match leaves a process for the others.
_BUILT_IN_PROCESSES = min(max(2, _CORES - 1), 8)


@dataclass(frozen=True, slots=True)
class Engine:
    """A thinker that rests on somebody else's program, and so gets processes of its own."""

    name: str
    thinker: Thinker
    processes: int = min(max(1, _CORES // 2), 4)


class Thinkers:
    def __init__(
        self,
        built_in: Mapping[str, Thinker],
        engines: Mapping[str, Engine],
        patience_s: float = PATIENCE_S,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        """Both mappings are by a bot's slug. An engine for one game alone is under `slug/game`."""
        self._built_in = built_in
        self._engines = engines
        self._shared = Pool(_BUILT_IN_PROCESSES, patience_s)
        self._pools = {engine: Pool(engine.processes, patience_s) for engine in engines.values()}
        self._rests = {e: Backoff(FIRST_REST_S, LONGEST_REST_S, clock) for e in self._pools}

    def engine_of(self, slug: str, game: str | None = None) -> str:
        """An engine that has failed counts again once it has answered again."""
        engine = self._engine_for(slug, game)
        return engine.name if engine and not self._rests[engine].failures else BUILT_IN

    def pids(self) -> dict[str, list[int]]:
        """The running processes, by what they run."""
        pools = {BUILT_IN: self._shared} | {e.name: pool for e, pool in self._pools.items()}
        return {name: pool.pids for name, pool in pools.items() if pool.pids}

    async def think(self, slug: str, view: Json) -> Json | None:
        engine = self._engine_for(slug, view.get("game"))
        if engine and not self._rests[engine].waiting:
            with suppress(BusyError, ThinkingError):
                return await self._ask_engine(engine, view)
        return await self._shared.ask(self._built_in[slug], view)

    async def stop(self) -> None:
        await asyncio.gather(*(pool.stop() for pool in (self._shared, *self._pools.values())))

    def _engine_for(self, slug: str, game: str | None) -> Engine | None:
        return self._engines.get(f"{slug}/{game}") or self._engines.get(slug)

    async def _ask_engine(self, engine: Engine, view: Json) -> Json | None:
        pool, rest = self._pools[engine], self._rests[engine]
        try:
            command = await pool.ask(engine.thinker, view, ENGINE_WAIT_S)
        except ThinkingError as error:
            if not rest.waiting:
                rest_s = rest.fail()
                log.warning(
                    "bot_engine_failed", engine=engine.name, cause=str(error), rest_s=rest_s
                )
                await pool.stop()  # Whatever state it is in, the next try starts afresh.
            raise
        if rest.failures:
            log.info("bot_engine_back", engine=engine.name)
            rest.succeed()
        return command
