"""What a command does to a run, and how runs end."""

from collections.abc import Sequence
from typing import get_args

from domain.commands import Command, Move
from domain.events import Event, MovePlayed, Secret
from domain.refusals import Conflict, Refused
from domain.rules import Legal, Outcome
from domain.runs.commands import Cheat, Check, Hint, Pause, Resume, Show, Start
from domain.runs.events import (
    SEALED_MOVE,
    UNSOLVED,
    HelpGiven,
    RunEnded,
    RunPaused,
    RunResumed,
    RunStarted,
)
from domain.runs.puzzle import AnyPuzzle, Help
from domain.runs.settings import Hinted, checks_allowed
from domain.runs.state import Run, Runs


def decide(puzzle: AnyPuzzle, runs: Runs, seat: int, command: Command) -> Sequence[Event]:
    run = runs.by_seat[seat]
    if run.ended:
        raise run_over(run.ended)
    match command:
        case Start() if run.stage == "waiting":
            return [RunStarted(seat=seat)]
        case Start():
            raise Refused("already_started", "The puzzle is in front of you. Make a move.")
        case Resume() if run.stage == "paused":
            return [RunResumed(seat=seat)]
        case Resume():
            raise Refused("not_paused", "The run is not paused.")
    if run.stage == "waiting":
        raise Refused("run_not_started", "Send `start` first. It shows you the puzzle.")
    if run.stage == "paused":
        raise run_paused()
    match command:
        case Move():
            return [_moved(puzzle, runs, seat, command.move)]
        case Hint() | Check() | Show() | Cheat():
            if objection := _objection_to_help(puzzle, runs, run, command.type):
                raise objection
            told = Secret((seat,), {"told": puzzle.help(run.open_board, command.type)})
            return [HelpGiven(seat=seat, kind=command.type, secrets=(told,))]
    assert isinstance(command, Pause)
    if objection := _objection_to_pausing(runs, run):
        raise objection
    return [RunPaused(seat=seat)]


def legal(puzzle: AnyPuzzle, runs: Runs, seat: int) -> Legal:
    run = runs.by_seat[seat]
    if run.ended:
        return Legal()
    if run.stage in ("waiting", "paused"):
        return Legal(decisions=[{"type": "start" if run.stage == "waiting" else "resume"}])
    options = [kind for kind in get_args(Help) if not _objection_to_help(puzzle, runs, run, kind)]
    if not _objection_to_pausing(runs, run):
        options.append("pause")
    return Legal(puzzle.moves(run.open_board), options=[{"type": kind} for kind in options])


def run_paused() -> Refused:
    return Refused("run_paused", "The run is paused. Send `resume` first.")


def run_over(ended: RunEnded) -> Refused:
    return Conflict("run_over", f"Your run is over ({ended.reason}). The race waits for the other.")


def endings(puzzle: AnyPuzzle, runs: Runs) -> list[RunEnded]:
    """Of the runs whose boards have just been solved or lost."""
    return [
        ended(puzzle, run, seat, reason)
        for seat, run in enumerate(runs.by_seat)
        if not run.ended and (reason := puzzle.ending(run.open_board))
    ]


def ended(puzzle: AnyPuzzle, run: Run, seat: int, reason: str) -> RunEnded:
    effort, assisted = run.effort, puzzle.assistance(run.open_board)
    return RunEnded(
        seat=seat,
        reason=reason,
        elapsed_ms=effort.elapsed_ms,
        entries=effort.entries,
        points=0 if assisted else puzzle.points(run.board, effort),
        hints=effort.hints,
        checks=effort.checks,
        assisted=assisted,
    )


def outcome(runs: Runs) -> Outcome | None:
    if not runs.are_over:
        return None
    ends = [run.ended for run in runs.by_seat if run.ended]
    points = tuple(end.points for end in ends)
    solves = sorted((end for end in ends if end.solved), key=lambda end: end.elapsed_ms)
    if not runs.is_race:
        return Outcome((0,) if solves else (), ends[0].reason, points)
    if not solves:
        return Outcome((), UNSOLVED, points)
    if len(solves) == 1:
        return Outcome((solves[0].seat,), solves[0].reason, points)
    if solves[0].elapsed_ms == solves[1].elapsed_ms:
        return Outcome((), "dead-heat", points)
    return Outcome((solves[0].seat,), "faster", points)


def _moved(puzzle: AnyPuzzle, runs: Runs, seat: int, move: str) -> MovePlayed:
    entry = puzzle.enter(runs.by_seat[seat].open_board, move)
    if runs.is_race and (objection := puzzle.objection_in_a_race(entry)):
        raise objection
    return MovePlayed(seat=seat, move=SEALED_MOVE, secrets=(Secret((seat,), {"entry": entry}),))


def checks_left(runs: Runs, run: Run) -> int | None:
    """None if there is no limit."""
    allowed = checks_allowed(runs.settings)
    return allowed and allowed - run.effort.checks


def _objection_to_help(puzzle: AnyPuzzle, runs: Runs, run: Run, kind: Help) -> Refused | None:
    if kind == "cheat" and (runs.is_race or kind not in puzzle.free_help):
        return Refused("no_cheating", "There is no cheating here. A race never has any.")
    if kind in puzzle.free_help:
        return None
    if kind != "hint":
        if checks_left(runs, run) == 0:
            return Refused("no_checks_left", "You have no checks left. The run goes on.")
    elif not (isinstance(runs.settings, Hinted) and runs.settings.hints):
        detail = "Hints have to be allowed at the start, by the setting `hints`. A race has none."
        return Refused("no_hints", detail)
    return None


def _objection_to_pausing(runs: Runs, run: Run) -> Refused | None:
    if runs.is_race:
        return Refused("no_pause_in_a_race", "A race cannot be paused.")
    if run.stage == "untouched":
        return Refused("clock_not_running", "The clock starts only at your first entry.")
    if run.stage == "inspecting":
        return Refused("clock_not_running", "The clock starts only after the inspection.")
    return None
