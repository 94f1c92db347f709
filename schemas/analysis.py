"""The analysis of a backgammon match on the wire. An equity of 1 is the cube as it then stood."""

from collections.abc import Sequence

from domain.aids.analysis import (
    POINT,
    AnalysisFailed,
    AnalysisFinished,
    Judged,
    Kind,
    Mark,
    Status,
    loss_of,
    mark_of,
    totals_of,
)
from domain.forms import Form
from domain.streams import Logged
from schemas.views import View
from scoresheet.record.canonical import Json


class NewAnalysis(Form):
    """There is nothing to choose."""


class ChoiceView(View):
    choice: str
    equity: float


class DecisionView(View):
    version: int
    """Of the event in which it was made. For a cube that was held, that is the roll."""
    game: int
    seat: int
    kind: Kind
    dice: list[int] | None
    played: str
    """A move; `double` or `no double`; or `take`, `pass` or `beaver`."""
    best: str
    loss: float
    mark: Mark | None
    """From a loss of 0.04, 0.08 and 0.16."""
    choices: list[ChoiceView]
    """The best four and the one that was made, the best first."""
    counted: bool
    """False for a forced play, and for holding a cube that was nowhere near a double."""


class LuckView(View):
    version: int
    game: int
    seat: int
    dice: list[int]
    luck: float
    """The roll's equity, played perfectly, less the mean of all rolls."""


class SeatTotals(View):
    plays: int
    cube_decisions: int
    play_loss: float
    cube_loss: float
    error_rate: float | None
    """Thousandths of equity lost for each decision that counts; null if there was none."""
    luck: float


class AnalysisView(View):
    """The lists are empty until it is `done`."""

    status: Status
    ahead: int | None
    """How many matches come before it in the queue."""
    failure: str | None
    """`no_engine` or `engine_failed`. A failed analysis can be asked for again."""
    engine: str | None
    seats: list[SeatTotals]
    decisions: list[DecisionView]
    rolls: list[LuckView]
    position: int


def analysis_view(latest: Logged | None, waiting: Sequence[str]) -> Json:
    """`waiting` is the queue as it was read after the latest event of the match's analysis."""
    view: Json = {"status": "none", "ahead": None, "failure": None, "engine": None}
    view |= {
        "seats": [],
        "decisions": [],
        "rolls": [],
        "position": latest.position if latest else 0,
    }
    if latest is None:
        return view
    if latest.type == AnalysisFailed.name:
        return view | {"status": "failed", "failure": latest.read(AnalysisFailed).reason}
    if latest.type != AnalysisFinished.name:
        ahead = waiting.index(latest.key) if latest.key in waiting else 0
        return view | {"status": "queued" if ahead else "running", "ahead": ahead}
    found = latest.read(AnalysisFinished)
    return view | {
        "status": "done",
        "engine": found.engine,
        "seats": [totals_of(found, seat)._asdict() for seat in range(len(found.players))],
        "decisions": [_decision_view(decision) for decision in found.decisions],
        "rolls": [{**roll, "luck": roll["luck"] / POINT} for roll in found.rolls],
    }


def _decision_view(decision: Judged) -> Json:
    return {
        **decision,
        "best": decision["choices"][0][0],
        "loss": loss_of(decision) / POINT,
        "mark": mark_of(decision),
        "choices": [{"choice": name, "equity": each / POINT} for name, each in decision["choices"]],
    }
