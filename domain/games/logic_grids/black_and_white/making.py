"""Fills a grid, and then takes stones away for as long as it has one answer."""

from collections.abc import Sequence
from itertools import count

from domain.games.logic_grids.black_and_white.solving import BLACK, EITHER, WHITE, solver_for
from domain.grids.grid import EMPTY, Grid, Level
from domain.grids.solving.deduction import Meter
from domain.grids.solving.grading import depth_of, filled, level_at, nearest, thinned
from scoresheet.record.chance import Chance

_TRIES, _STEPS, _TRIALS = 20, 1_000_000, 12
_SYMBOLS = {BLACK: "b", WHITE: "w", EITHER: EMPTY}


def generate(size: int, level: Level, chance: Chance) -> Grid:
    meter, cells = Meter(), range(size * size)
    solver = solver_for(size, meter)

    def attempt() -> Grid | None:
        answer = filled(solver, [EITHER for _ in cells], chance, 2 * len(cells))
        if answer is None:
            return None

        def given(kept: list[int]) -> list[int]:
            masks = [EITHER] * len(cells)
            for cell in kept:
                masks[cell] = answer[cell]
            return masks

        kept, depth = thinned(
            chance.shuffled(cells),
            lambda kept: depth_of(solver, given(kept), answer, level, _TRIALS),
        )
        return Grid(size, _written(given(kept)), _written(answer), {}, level_at(depth), depth)

    return nearest(level, (attempt() for _ in count()), meter, tries=_TRIES, steps=_STEPS)


def _written(masks: Sequence[int]) -> str:
    return "".join(_SYMBOLS[mask] for mask in masks)
