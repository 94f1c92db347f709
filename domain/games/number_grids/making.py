"""Fills a grid, and then takes away givens and clues for as long as it has one answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from domain.games.number_grids.solving import solver_for, towers_seen
from domain.games.number_grids.symbols import NUMBERS
from domain.grids.clues import GridClues
from domain.grids.grid import EMPTY, LEVELS, Grid, Level
from domain.grids.solving.deduction import Meter
from domain.grids.solving.geometry import lines, neighbours
from domain.grids.solving.grading import depth_of, filled, level_at, nearest, thinned
from scoresheet.record.chance import Chance

_TRIES, _STEPS = 80, 400_000
_ORDERS_A_GRID = 8
_TRIALS = 24
"""To prove an answer the only one. A puzzle that takes more would be no pleasure by hand."""


class _Clue(NamedTuple):
    kind: Literal["given", "sign", "tower"]
    at: int
    """A cell, the greater cell of a sign, or a place round the edge."""
    value: int
    """A given's mask, the lesser cell, or the towers seen."""


@dataclass(frozen=True, slots=True)
class Recipe:
    regions: Callable[[int, Chance], list[int]] | None = None
    diagonals: bool = False
    signs: bool = False
    towers: bool = False
    floors: Mapping[int, tuple[int, int, int]] = field(default_factory=dict)
    """By size, the fewest givens at each level."""

    def __call__(self, size: int, level: Level, chance: Chance) -> Grid:
        meter = Meter()

        def attempts() -> Iterator[Grid]:
            while True:
                houses = self._houses(size, chance)
                if answer := fill(size, houses, chance, meter):
                    for _ in range(_ORDERS_A_GRID):
                        yield self._thin(size, level, houses, answer, chance, meter)

        return nearest(level, attempts(), meter, tries=_TRIES, steps=_STEPS)

    def _houses(self, size: int, chance: Chance) -> GridClues:
        houses: GridClues = {"regions": self.regions(size, chance)} if self.regions else {}
        if self.diagonals:
            houses["diagonals"] = True
        return houses

    def _thin(
        self,
        size: int,
        level: Level,
        houses: GridClues,
        answer: list[int],
        chance: Chance,
        meter: Meter,
    ) -> Grid:
        plain = solver_for(size, houses, meter)

        def depth_with(kept: list[_Clue]) -> int | None:
            solver = plain
            if self.signs or self.towers:
                solver = solver_for(size, self._printed(size, kept), meter)
            return depth_of(solver, _candidates(size, kept), answer, level, _TRIALS)

        aim = LEVELS.index(level)
        floor = self.floors[size][aim] if self.floors else 0
        kept, depth = thinned(self._all_clues(size, answer, chance), depth_with, floor, aim)
        # Trials fall elsewhere once a clue has gone, so one that had to stay may now be spare.
        while self.signs and level == "medium" and (again := thinned(kept, depth_with))[0] != kept:
            kept, depth = again
        clues = houses | self._printed(size, kept)
        givens = written(_candidates(size, kept))
        return Grid(size, givens, written(answer), clues, level_at(depth), depth)

    def _all_clues(self, size: int, answer: list[int], chance: Chance) -> list[_Clue]:
        """In the order that they go. Most givens lead, or they would crowd the others out."""
        givens = chance.shuffled(_Clue("given", cell, mask) for cell, mask in enumerate(answer))
        others: list[_Clue] = []
        if self.signs:
            pairs = ((cell, n) for cell, beside in enumerate(neighbours(size)) for n in beside)
            others += (_Clue("sign", a, b) for a, b in pairs if answer[a] > answer[b])
        if self.towers:
            inwards = (*lines(size), *(line[::-1] for line in lines(size)))
            seen = (towers_seen([answer[cell] for cell in line]) for line in inwards)
            others += (_Clue("tower", at, count) for at, count in enumerate(seen))
        late = size * self.signs
        return givens[late:] + chance.shuffled(givens[:late] + others)

    def _printed(self, size: int, kept: Sequence[_Clue]) -> GridClues:
        clues: GridClues = {}
        if self.signs:
            signs = sorted(clue for clue in kept if clue.kind == "sign")
            clues["signs"] = [{"greater": sign.at, "less": sign.value} for sign in signs]
        if self.towers:
            seen = {clue.at: clue.value for clue in kept if clue.kind == "tower"}
            left, top, right, bottom = (
                [seen.get(edge * size + n, 0) for n in range(size)] for edge in range(4)
            )
            clues["towers"] = {"top": top, "bottom": bottom, "left": left, "right": right}
        return clues


def fill(size: int, houses: GridClues, chance: Chance, meter: Meter) -> list[int] | None:
    """None if the search went astray, or these regions have no filling."""
    return filled(solver_for(size, houses, meter), _candidates(size, ()), chance, size * size + 20)


def written(masks: Sequence[int]) -> str:
    return "".join(EMPTY if mask & (mask - 1) else NUMBERS[mask.bit_length() - 1] for mask in masks)


def _candidates(size: int, kept: Sequence[_Clue]) -> list[int]:
    masks = [(1 << size) - 1] * (size * size)
    for kind, at, value in kept:
        if kind == "given":
            masks[at] = value
    return masks
