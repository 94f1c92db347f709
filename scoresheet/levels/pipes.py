"""The fixed levels of Pipes, and the reference boards that generated ones are ranked among."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from domain.games.pipes import grading
from domain.games.pipes.making import make_board
from domain.games.pipes.solver import rotations
from domain.runs.ranking import Measures, Scale
from scoresheet.levels.arranging import Candidate, Feature, Twists
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_SEED = b"scoresheet/levels/pipes/1"


class PipesMaker:
    lessons: Sequence[Twists] = (
        ("drains",),
        ("pumps",),
        ("locked",),
        ("walls",),
        ("wrap",),
        ("inlet-outlet",),
        ("drains", "locked"),
        ("pumps", "walls"),
        ("locked", "wrap"),
        ("walls", "inlet-outlet"),
        ("drains", "pumps"),
        ("walls", "wrap"),
        ("pumps", "wrap"),
        ("drains", "walls"),
        ("drains", "locked", "wrap"),
        ("drains", "pumps", "walls", "wrap"),
    )

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.choice = 14 if width * height <= 64 else 6

    def candidate(self, twists: Twists, label: str, repeats: int) -> Candidate:
        made = make_board(self.width, self.height, twists, Chance(_SEED, label))
        return Candidate(made.board, made.answer, twists, grading.measures(made))

    def features(self, board: Json) -> Iterable[Feature]:
        pieces = (int(digit, 16) for digit in board["pieces"])
        return ((min(rotations(piece)), [cell]) for cell, piece in enumerate(pieces))

    def scale(self, twists: Twists, plain: Sequence[Measures]) -> Scale:
        boards = self._with_drains if grading.has_spares(twists) else plain
        return Scale.of(boards, grading.weights(twists))

    def finished(self, board: Json, twists: Twists, *, testing: bool) -> Json:
        return board

    def reference(self, twists: Twists, count: int) -> list[Measures]:
        labels = (f"reference/{self.width}x{self.height}/{twists}/{n}" for n in range(count))
        return [self.candidate(twists, label, 0).measures for label in labels]

    @cached_property
    def _with_drains(self) -> list[Measures]:
        return self.reference(("drains",), 40)


def reference_boards() -> Json:
    return {
        grading.reference_key(side, twists): PipesMaker(side, side).reference(twists, 200)
        for side in grading.GENERATED_SIDES
        for twists in ((), ("drains",))
    }
