"""One run, or the two of a race, and how events and time change them."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from domain.events import Event, MovePlayed
from domain.rules import StillSealedError
from domain.runs.editions import Edition
from domain.runs.events import HelpGiven, RunEnded, RunPaused, RunResumed, RunStarted
from domain.runs.puzzle import AnyPuzzle, Effort
from domain.runs.settings import countdown_ms
from domain.time_controls import DAY_MS, MINUTE_MS

RACE_LIMIT_MS = 120 * MINUTE_MS
START_WITHIN_MS = 7 * DAY_MS
"""A racer who never started would otherwise keep the other's solve out of the tables for ever."""

Stage = Literal["waiting", "untouched", "inspecting", "ticking", "paused", "over"]
"""A racer is `waiting` until Start. A lone player sees the board at once, `untouched`.
At a puzzle that has an inspection, either is `inspecting` from the first sight of it."""


@dataclass(frozen=True, slots=True)
class Run:
    stage: Stage
    board: Any = None
    """None in a copy of the record that keeps the puzzle sealed."""
    effort: Effort = field(default_factory=Effort)
    waited_ms: int = 0
    ended: RunEnded | None = None
    inspection_ms: int = 0
    """What is left of it."""

    @property
    def is_under_way(self) -> bool:
        """Whether time is passing for it."""
        return self.stage in ("inspecting", "ticking")

    @property
    def open_board(self) -> Any:
        if self.board is None:
            raise StillSealedError
        return self.board


@dataclass(frozen=True, slots=True)
class Runs:
    settings: Any
    by_seat: tuple[Run, ...]
    edition: Edition | None = None

    @property
    def is_race(self) -> bool:
        return len(self.by_seat) > 1

    @property
    def are_over(self) -> bool:
        return all(run.ended for run in self.by_seat)

    @property
    def allowance_ms(self) -> int | None:
        # A racer has the whole of the limit, and has given up only beyond it.
        return RACE_LIMIT_MS + 1 if self.is_race else countdown_ms(self.settings)

    def time_left_ms(self, run: Run) -> int | None:
        """Until the run ends by itself, if nothing more happens."""
        if run.stage == "waiting":
            return START_WITHIN_MS - run.waited_ms
        if not run.is_under_way or self.allowance_ms is None:
            return None
        return run.inspection_ms + self.allowance_ms - run.effort.elapsed_ms


def elapse(runs: Runs, passed_ms: int) -> Runs:
    def later(run: Run) -> Run:
        # However late a timeout comes, the run is kept as it stood at zero.
        left_ms = runs.time_left_ms(run)
        spent_ms = passed_ms if left_ms is None else min(passed_ms, left_ms)
        if run.stage == "waiting":
            return replace(run, waited_ms=run.waited_ms + spent_ms)
        if run.stage == "inspecting":
            if spent_ms < run.inspection_ms:
                return replace(run, inspection_ms=run.inspection_ms - spent_ms)
            spent_ms -= run.inspection_ms
            run = replace(run, stage="ticking", inspection_ms=0)
        if run.stage != "ticking":
            return run
        return replace(run, effort=replace(run.effort, elapsed_ms=run.effort.elapsed_ms + spent_ms))

    return replace(runs, by_seat=tuple(map(later, runs.by_seat)))


def evolve(puzzle: AnyPuzzle, runs: Runs, event: Event) -> Runs:
    by_seat = (
        _after(puzzle, run, event) if seat == event.seat else run
        for seat, run in enumerate(runs.by_seat)
    )
    return replace(runs, by_seat=tuple(by_seat))


def _after(puzzle: AnyPuzzle, run: Run, event: Event) -> Run:
    effort = run.effort
    match event:
        case RunStarted() if run.inspection_ms:
            return replace(run, stage="inspecting")
        case RunStarted() | RunResumed():
            return replace(run, stage="ticking")
        case RunPaused():
            return replace(run, stage="paused")
        case MovePlayed():
            entry, effort = (
                event.secrets[0].data["entry"],
                replace(effort, entries=effort.entries + 1),
            )
            board = puzzle.after_entry(run.open_board, entry)
            if run.stage == "inspecting" and not puzzle.ends_inspection(entry):
                return replace(run, board=board, effort=effort)
            return Run("ticking", board, effort)
        case HelpGiven(kind=kind):
            board = puzzle.after_help(run.open_board, kind, event.secrets[0].data["told"])
            if kind in puzzle.free_help:
                return Run("ticking", board, effort)
            if kind == "hint":
                return Run("ticking", board, replace(effort, hints=effort.hints + 1))
            return Run("ticking", board, replace(effort, checks=effort.checks + 1))
        case RunEnded():
            if event.solved and run.board is not None:
                run = replace(run, board=puzzle.after_solving(run.board, effort))
            return replace(run, stage="over", ended=event)
    return run
