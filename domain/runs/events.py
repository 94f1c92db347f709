"""The events of a run. What is on the board travels in their sealed parts alone."""

from dataclasses import dataclass

from domain.events import Event, Tempo
from domain.runs.puzzle import SOLVED, Help

SEALED_MOVE = "?"
"""Stands in `move_played` for a move that is in its sealed part."""
UNSOLVED = "unsolved"
"""How a race ends that neither has finished."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunEvent(Event):
    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RunStarted(RunEvent):
    """A racer has been shown the puzzle."""

    name = "run_started"


@dataclass(frozen=True, slots=True, kw_only=True)
class RunPaused(RunEvent):
    name = "run_paused"


@dataclass(frozen=True, slots=True, kw_only=True)
class RunResumed(RunEvent):
    name = "run_resumed"


@dataclass(frozen=True, slots=True, kw_only=True)
class HelpGiven(RunEvent):
    name = "help_given"
    tempo = Tempo.ASIDE

    kind: Help


@dataclass(frozen=True, slots=True, kw_only=True)
class RunEnded(RunEvent):
    """All that tables are made from, so that no read model needs a sealed part."""

    name = "run_ended"

    reason: str
    """`solved`, `time`, `resigned`, `expired`, or the puzzle's own word for a lost board."""
    elapsed_ms: int
    entries: int
    points: int
    hints: int = 0
    checks: int = 0
    assisted: str | None = None

    @property
    def solved(self) -> bool:
        return self.reason == SOLVED
