"""What each reader sees of a run or a race."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from domain.runs.decide import checks_left
from domain.runs.puzzle import AnyPuzzle, Sight
from domain.runs.settings import countdown_ms
from domain.runs.state import Run, Runs

Status = Literal["going", "paused", "solved", "ended", "waiting", "solving", "finished", "gave-up"]


@with_config(ConfigDict(use_attribute_docstrings=True, extra="forbid"))
class RunStanding(TypedDict):
    """One seat's run."""

    status: Status
    """`going`, `paused`, `solved` or `ended`; in a race, one of the other four."""
    ticking: bool
    """Whether `elapsed_ms` is growing."""
    elapsed_ms: int
    remaining_ms: int | None
    """On the countdown, if there is one."""
    entries: int
    hints: int
    checks: int
    checks_left: int | None
    """Null is no limit."""
    reason: str | None
    """How it ended. This and the next two are null until then."""
    points: int | None
    assisted: str | None
    inspection_ms: NotRequired[int]
    """During an inspection: how long until the clock starts by itself."""


class RunView(TypedDict):
    """The fields beside these are the reader's own board, or that of seat 0 for an onlooker."""

    runs: list[RunStanding]
    """By seat."""
    day: str | None
    """The date of a daily edition."""
    attempt: int
    """Which of the player's runs at that edition this is."""


def view(puzzle: AnyPuzzle, runs: Runs, seats: Sequence[int], *, opened: bool) -> Mapping[str, Any]:
    """`opened` says that the reader may see the sealed parts."""

    def board(seat: int) -> Mapping[str, Any]:
        run = runs.by_seat[seat]
        sight = Sight.ANSWER if opened else _sight(runs, seat, seats)
        return puzzle.view(run.open_board, sight)

    own, edition = seats[0] if seats else 0, runs.edition
    return {
        **board(own),
        **({"rival": board(1 - own)} if runs.is_race else {}),
        "runs": [_standing(runs, run) for run in runs.by_seat],
        "day": str(edition.day) if edition and edition.day else None,
        "attempt": edition.attempt if edition else 1,
    }


def draw(puzzle: AnyPuzzle, seen: Mapping[str, Any]) -> str:
    lines = [puzzle.draw(seen)]
    for seat, run in enumerate(seen["runs"]):
        facts = [run["status"], _clock_face(run["elapsed_ms"])]
        if "inspection_ms" in run:
            facts.append(f"{_clock_face(run['inspection_ms'])} to inspect")
        if run["remaining_ms"] is not None:
            facts.append(f"{_clock_face(run['remaining_ms'])} left")
        if run["points"] is not None:
            facts.append(f"{run['points']} points")
        lines.append((f"Seat {seat}: " if "rival" in seen else "") + ", ".join(facts))
    return "\n".join(lines)


def _sight(runs: Runs, seat: int, seats: Sequence[int]) -> Sight:
    # A racer who has given up waits for the answer, or one person at two seats could look it up.
    if runs.are_over and (seats or not (runs.edition and runs.edition.sealed_until)):
        return Sight.ANSWER
    if runs.by_seat[seat].stage in ("waiting", "paused"):
        return Sight.BLANK
    return Sight.PLAYER if seat in seats else Sight.ONLOOKER


def _standing(runs: Runs, run: Run) -> RunStanding:
    effort, ended, allowance_ms = run.effort, run.ended, countdown_ms(runs.settings)
    standing: RunStanding = {
        "status": _status(run, in_a_race=runs.is_race),
        "ticking": run.stage == "ticking",
        "elapsed_ms": effort.elapsed_ms,
        "remaining_ms": None if allowance_ms is None else allowance_ms - effort.elapsed_ms,
        "entries": effort.entries,
        "hints": effort.hints,
        "checks": effort.checks,
        "checks_left": checks_left(runs, run),
        "reason": ended.reason if ended else None,
        "points": ended.points if ended else None,
        "assisted": ended.assisted if ended else None,
    }
    if run.stage == "inspecting":
        standing["inspection_ms"] = run.inspection_ms
    return standing


def _status(run: Run, *, in_a_race: bool) -> Status:
    if run.ended and in_a_race:
        return "finished" if run.ended.solved else "gave-up"
    if run.ended:
        return "solved" if run.ended.solved else "ended"
    if in_a_race:
        return "waiting" if run.stage == "waiting" else "solving"
    return "paused" if run.stage == "paused" else "going"


def _clock_face(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
