"""A grid in the course of being filled in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from domain.grids.grid import EMPTY, Grid
from scoresheet.record.canonical import Json

UNDO_STEPS = 200

Step = tuple[tuple[int, str, str], ...]
"""The places that an entry changed, each with the symbol and the pencil marks that it had."""


@dataclass(frozen=True, slots=True)
class Board:
    grid: Grid
    cells: str
    notes: Mapping[int, str] = field(default_factory=dict)
    """Pencil marks. They stay under a symbol, and are there again when it is rubbed out."""
    hinted: tuple[int, ...] = ()
    steps: tuple[Step, ...] = ()
    wrong: int | None = None
    """What Check or Show counted, until a cell changes."""
    shown: frozenset[int] = frozenset()
    """What Show marked, less what has been changed since."""

    def is_fixed(self, place: int) -> bool:
        return self.grid.givens[place] != EMPTY or place in self.hinted

    def after(self, entry: Json) -> Self:
        if entry.get("undo"):
            return replace(self._with(self.steps[-1]), steps=self.steps[:-1])
        symbols, notes = dict(entry.get("set", ())), dict(entry.get("notes", ()))
        before = tuple((p, self.cells[p], self.notes.get(p, "")) for p in symbols | notes)
        after = tuple((p, symbols.get(p, was), notes.get(p, noted)) for p, was, noted in before)
        if after == before:
            return self
        return replace(self._with(after), steps=(*self.steps, before)[-UNDO_STEPS:])

    def after_hint(self, place: int, symbol: str) -> Self:
        """It has been paid for, so it is taken out of whatever may yet be undone."""
        steps = (tuple(was for was in step if was[0] != place) for step in self.steps)
        return replace(
            self._with(((place, symbol, ""),)),
            hinted=(*self.hinted, place),
            steps=tuple(filter(None, steps)),
        )

    def _with(self, step: Step) -> Self:
        cells = list(self.cells)
        changed = {place for place, symbol, _ in step if cells[place] != symbol}
        for place, symbol, _ in step:
            cells[place] = symbol
        notes = {**self.notes, **{place: marks for place, _, marks in step}}
        return replace(
            self,
            cells="".join(cells),
            notes={place: marks for place, marks in notes.items() if marks},
            wrong=None if changed else self.wrong,
            shown=self.shown - changed,
        )
