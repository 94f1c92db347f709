"""Fills a size's blocks from easy to hard, with no board twice in any rotation or reflection."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice, product
from typing import Any, Protocol

from domain.runs.ranking import Measures, Scale
from scoresheet.record.canonical import Json

_BLOCK, _PLAIN_PER_BLOCK = 16, 14
_REPEATS = 5_000

Twists = tuple[str, ...]
Feature = tuple[int, Sequence[int]]
"""A sort of thing on a board, and its cells."""


@dataclass(frozen=True, slots=True)
class Candidate:
    board: Json
    answer: Any
    twists: Twists
    measures: Measures


class Maker(Protocol):
    """Of one puzzle at one size."""

    width: int
    height: int
    lessons: Sequence[Twists]
    """What the last two levels of each block teach."""
    choice: int
    """From how many boards those two are chosen."""

    def candidate(self, twists: Twists, label: str, repeats: int) -> Candidate:
        """`label` seeds it. `repeats` counts the boards just refused as ones already made."""

    def features(self, board: Json) -> Iterable[Feature]:
        """Boards are taken for the same if these are."""

    def scale(self, twists: Twists, plain: Sequence[Measures]) -> Scale: ...

    def finished(self, board: Json, twists: Twists, *, testing: bool) -> Json:
        """With the limits that a twist sets, which are tighter in the level that tests it."""


def arrange(maker: Maker, levels: int) -> list[Json]:
    seen: set[object] = set()
    blocks = levels // _BLOCK
    plain = list(islice(_fresh(maker, (), seen), blocks * _PLAIN_PER_BLOCK))
    reference = [candidate.measures for candidate in plain]
    plain_scale = maker.scale((), reference)
    plain.sort(key=lambda candidate: plain_scale.score(candidate.measures))
    rows = []
    for block, twists in enumerate(maker.lessons[:blocks]):
        for candidate in plain[block * _PLAIN_PER_BLOCK :][:_PLAIN_PER_BLOCK]:
            rows.append(_row(candidate, candidate.board, plain_scale))
        scale, aim = maker.scale(twists, reference), 100 * (block + 1) // blocks
        choice = list(islice(_fresh(maker, twists, seen), maker.choice))
        choice.sort(key=lambda one: (len(one.twists), abs(scale.rank(one.measures) - aim)))
        pair = sorted(choice[:2], key=lambda one: scale.score(one.measures))
        for candidate, testing in zip(pair, (False, True), strict=True):
            board = maker.finished(candidate.board, candidate.twists, testing=testing)
            rows.append(_row(candidate, board, scale))
    return rows


def _row(candidate: Candidate, board: Json, scale: Scale) -> Json:
    mark = (scale.rank(candidate.measures) + 19) // 20
    return {"board": board, "answer": candidate.answer, "twists": candidate.twists, "mark": mark}


def _fresh(maker: Maker, twists: Twists, seen: set[object]) -> Iterator[Candidate]:
    repeats = 0
    for number in count():
        label = f"{maker.width}x{maker.height}/{'+'.join(twists)}/{number}"
        candidate = maker.candidate(twists, label, repeats)
        shape = _least_image(list(maker.features(candidate.board)), maker.width, maker.height)
        repeats = repeats + 1 if shape in seen else 0
        if repeats > _REPEATS:
            raise RuntimeError(f"the boards ran out at {label}")
        if not repeats:
            seen.add(shape)
            yield candidate


def _least_image(features: Sequence[Feature], width: int, height: int) -> object:
    def image(cell: int, across: bool, down: bool, swapped: bool) -> tuple[int, int]:
        y, x = divmod(cell, width)
        x, y = width - 1 - x if across else x, height - 1 - y if down else y
        return (y, x) if swapped else (x, y)

    return min(
        tuple(sorted((sort, *sorted(image(c, *way) for c in cells)) for sort, cells in features))
        for way in product((False, True), repeat=3)
    )
