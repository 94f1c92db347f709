"""Requests for the analysis of a backgammon match, their queue, and what the engine found."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from domain.aids.access import check_aid, check_ended
from domain.events import Event
from domain.match.state import Match
from domain.refusals import Conflict, Refused, Unavailable
from domain.streams import Aggregate

MAX_QUEUED = 32
MAX_QUEUED_BY_ONE = 3
MAX_MOVES = 2000
POINT = 10_000
"""An equity of 1, which is the cube as it stands. The log holds no floats."""

Status = Literal["none", "queued", "running", "done", "failed"]
Kind = Literal["play", "double", "answer"]
Mark = Literal["doubtful", "error", "blunder"]
_MARKS: dict[Mark, int] = {"blunder": 1600, "error": 800, "doubtful": 400}


class Judged(TypedDict):
    """One decision."""

    version: int
    game: int
    seat: int
    kind: Kind
    dice: Sequence[int] | None
    played: str
    choices: Sequence[tuple[str, int]]
    """The best few with their equities, the best first. The one that was played is among them."""
    counted: bool
    """It was a real choice: not a forced play, nor a cube that was nowhere near a double."""


class Rolled(TypedDict):
    version: int
    game: int
    seat: int
    dice: Sequence[int]
    luck: int


@dataclass(frozen=True, slots=True, kw_only=True)
class AnalysisRequested(Event):
    name = "analysis_requested"

    by: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AnalysisFinished(Event):
    """It holds the findings themselves, since an engine's answers change with its version."""

    name = "analysis_finished"

    engine: str
    players: Sequence[str | None]
    decisions: Sequence[Judged]
    rolls: Sequence[Rolled]


@dataclass(frozen=True, slots=True, kw_only=True)
class AnalysisFailed(Event):
    name = "analysis_failed"

    reason: Literal["no_engine", "engine_failed"]


Queue = tuple[tuple[str, str], ...]
"""Each match that waits, with whoever asked. The first is being analysed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class QueueChanged(Event):
    name = "analysis_queue_changed"

    waiting: Queue


class Totals(NamedTuple):
    """One seat's, over the match."""

    plays: int
    cube_decisions: int
    play_loss: float
    cube_loss: float
    error_rate: float | None
    luck: float


def loss_of(decision: Judged) -> int:
    return decision["choices"][0][1] - dict(decision["choices"])[decision["played"]]


def mark_of(decision: Judged) -> Mark | None:
    loss = loss_of(decision)
    return next((mark for mark, least in _MARKS.items() if loss >= least), None)


def totals_of(found: AnalysisFinished, seat: int) -> Totals:
    own = [each for each in found.decisions if each["seat"] == seat and each["counted"]]
    plays = [loss_of(each) for each in own if each["kind"] == "play"]
    cubes = [loss_of(each) for each in own if each["kind"] != "play"]
    rate = round(1000 * (sum(plays) + sum(cubes)) / POINT / len(own), 1) if own else None
    luck = sum(roll["luck"] for roll in found.rolls if roll["seat"] == seat)
    return Totals(
        len(plays), len(cubes), sum(plays) / POINT, sum(cubes) / POINT, rate, luck / POINT
    )


def check_analysable(match: Match) -> None:
    check_aid(match, "analysis")
    check_ended(match, "analysis")


def joined(queue: Queue, match: Match, player: str) -> QueueChanged:
    if not match.moves:
        raise Refused("nothing_to_analyse", "No move was played in this match.")
    if match.moves > MAX_MOVES:
        detail = f"This match has {match.moves:,} moves, and at most {MAX_MOVES:,} are analysed."
        raise Refused("too_long_to_analyse", detail)
    if sum(asker == player for _, asker in queue) >= MAX_QUEUED_BY_ONE:
        detail = f"{MAX_QUEUED_BY_ONE} of your analyses are waiting. Ask again when one is done."
        raise Conflict("too_many_analyses", detail)
    if len(queue) >= MAX_QUEUED:
        raise Unavailable("analysis_queue_full", "Too many matches wait for analysis. Ask later.")
    return QueueChanged(waiting=(*queue, (match.id, player)))


def _is_taken_up(_: bool, event: Event, __: int) -> bool:
    return not isinstance(event, AnalysisFailed)


def _queue_after(queue: Queue, event: Event, _: int) -> Queue:
    return event.waiting if isinstance(event, QueueChanged) else queue


ANALYSIS = Aggregate(
    "analysis",
    False,
    (AnalysisRequested, AnalysisFinished, AnalysisFailed),
    _is_taken_up,
    latest_only=True,
)
"""Keyed by the match's id: whether it is queued or done. Findings are too large to be cached."""

ANALYSIS_QUEUE = Aggregate[Queue](
    "analysis-queue", (), (QueueChanged,), _queue_after, latest_only=True
)
THE_QUEUE = "backgammon"
