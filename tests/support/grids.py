"""The ten grid puzzles, in every size and level, and ways to set one by hand."""

from functools import cache
from typing import get_args

from domain.games import logic_grids, number_grids
from domain.grids.grid import Grid
from scoresheet.record.chance import Chance
from tests.support.playing import Playing

KINDS = {kind.slug: kind for kind in (*number_grids.KINDS, *logic_grids.KINDS)}


def choices(slug, setting):
    return get_args(KINDS[slug].settings_form.model_fields[setting].annotation)


VARIETIES = [
    (slug, size, level)
    for slug in KINDS
    for size in choices(slug, "size")
    for level in choices(slug, "level")
]


def smallest(slug):
    """The settings that are quickest to make and to solve."""
    return {"size": choices(slug, "size")[0], "level": "easy"}


@cache
def generated(slug, size, level, seed=0):
    return KINDS[slug].generate(size, level, Chance(seed.to_bytes(32), f"{slug}/{size}-{level}"))


def grid_of(size, givens=None, **clues):
    """For a checker or a solver, neither of which is told the answer."""
    places = len(clues.get("connections", range(size * size)))
    return Grid(size, givens or "." * places, "", clues, "easy")


def playing(slug, puzzle=None, seats=None, **settings):
    """A run of the smallest size. `puzzle` replaces its givens, clues or answer."""
    return Playing(slug, smallest(slug) | settings, puzzle=puzzle, seats=seats)


def grid_in(game):
    return game.match.state.by_seat[0].board.grid
