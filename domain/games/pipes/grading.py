"""How hard a board is, and the search for one as hard as was asked."""

from collections.abc import Collection
from functools import cache
from importlib.resources import files

import orjson

from domain.games.pipes.making import Made, make_board
from domain.runs.ranking import Measures, Scale
from scoresheet.record.chance import Chance

GENERATED_SIDES = (5, 7, 9, 12)
AIMS = {"easy": 20, "medium": 50, "hard": 80}
REFERENCE = files("domain.games.pipes") / "data" / "reference.json"
"""The measures of the reference boards, by side and form."""

_NEAR_ENOUGH = 8
_CELLS_TO_TRY = 1_500
"""The budget: thirty boards of side 7, but only ten of side 12."""


def has_spares(twists: Collection[str]) -> bool:
    return "drains" in twists or "inlet-outlet" in twists


def weights(twists: Collection[str]) -> tuple[int, ...]:
    return (20, 25, 15, 20, 20) if has_spares(twists) else (25, 30, 20, 25, 0)


def measures(made: Made) -> Measures:
    """Shares are in thousandths of the pieces."""
    found, cells = made.findings, len(made.answer)
    pieces, wet = cells - made.board["pieces"].count("0"), cells - made.answer.count("0")
    shares = [1000 * count // pieces for count in (found.unforced, found.stalled, pieces - wet)]
    return (shares[0], found.rounds, shares[1], found.branches, shares[2])


def reference_key(side: int, twists: Collection[str]) -> str:
    return f"{side}-{'drains' if has_spares(twists) else 'plain'}"


def aimed_board(side: int, twists: tuple[str, ...], aim: int, chance: Chance) -> tuple[Made, int]:
    """The first board to come near that rank, or else the nearest; and its rank."""
    tried = []
    for _ in range(_CELLS_TO_TRY // side**2):
        made = make_board(side, side, twists, chance)
        tried.append((made, _scale(side, twists).rank(measures(made))))
        if abs(tried[-1][1] - aim) <= _NEAR_ENOUGH:
            break
    return min(tried, key=lambda ranked: abs(ranked[1] - aim))


@cache
def _scale(side: int, twists: tuple[str, ...]) -> Scale:
    reference = orjson.loads(REFERENCE.read_bytes())
    return Scale.of(reference[reference_key(side, twists)], weights(twists))
